gatehouse_library(demo
    SOURCES agent.cpp audience.cpp demo.cpp help_line.cpp narration.cpp playground.cpp record.cpp script.cpp
    PUBLIC gatehouse::command_line
    PRIVATE gatehouse::audit_reader Threads::Threads)
