gatehouse_library(tools
    SOURCES advice.cpp built_in.cpp capture.cpp commands.cpp files.cpp history.cpp places.cpp request_access.cpp
            run.cpp submit_changes.cpp
    PUBLIC gatehouse::mediation)
