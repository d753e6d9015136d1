gatehouse_library(worker
    SOURCES brake.cpp children.cpp confinement.cpp connections.cpp edits.cpp engine.cpp engine_supervisor.cpp
            file_calls.cpp hints.cpp keeper.cpp landlock.cpp
            launcher.cpp lookout.cpp lookup.cpp loopback.cpp
            mask.cpp mount_point.cpp mounts.cpp movable.cpp notification.cpp outside.cpp privileges.cpp proxy.cpp
            renames.cpp roles.cpp root.cpp seccomp.cpp session.cpp supervisor.cpp terminal.cpp
    PUBLIC gatehouse::sandbox
    PRIVATE PkgConfig::seccomp)
