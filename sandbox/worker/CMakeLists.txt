gatehouse_library(worker
    SOURCES brake.cpp children.cpp confinement.cpp connections.cpp edits.cpp engine.cpp engine_supervisor.cpp
            file_calls.cpp hints.cpp keeper.cpp landlock.cpp
            launcher.cpp lookout.cpp lookup.cpp loopback.cpp
            mask.cpp mount_point.cpp mounts.cpp movable.cpp notification.cpp outside.cpp privileges.cpp proxy.cpp
            renames.cpp roles.cpp root.cpp seccomp.cpp session.cpp supervisor.cpp terminal.cpp
    PUBLIC gatehouse::sandbox)

add_executable(filter_compiler filter_compiler.cpp)
target_link_libraries(filter_compiler PRIVATE gatehouse::os PkgConfig::seccomp)
add_custom_command(OUTPUT filters.inc COMMAND filter_compiler filters.inc DEPENDS filter_compiler VERBATIM)
target_sources(gatehouse_worker PRIVATE filters.inc)
target_include_directories(gatehouse_worker PRIVATE ${PROJECT_BINARY_DIR})
