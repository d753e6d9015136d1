gatehouse_library(hooks
    SOURCES client_tool.cpp hazards.cpp hooked_sessions.cpp needs.cpp
    PUBLIC gatehouse::clients gatehouse::net)
