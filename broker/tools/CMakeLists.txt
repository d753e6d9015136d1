gatehouse_library(tools
    SOURCES advice.cpp built_in.cpp capture.cpp commands.cpp fetch_url.cpp files.cpp history.cpp outside.cpp places.cpp request_access.cpp
            run.cpp shell.cpp spawn.cpp spawn_handover.cpp spawn_life.cpp submit_changes.cpp
    PUBLIC gatehouse::net
    PRIVATE gatehouse::clients gatehouse::files)
