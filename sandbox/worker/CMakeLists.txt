gatehouse_library(worker
    SOURCES confinement.cpp edits.cpp hints.cpp keeper.cpp landlock.cpp launcher.cpp mask.cpp mount_point.cpp
            mounts.cpp movable.cpp privileges.cpp renames.cpp roles.cpp root.cpp seccomp.cpp supervisor.cpp
    PUBLIC gatehouse::sandbox
    PRIVATE PkgConfig::seccomp)
