gatehouse_library(connect_commands
    SOURCES commands.cpp trial.cpp
    PUBLIC gatehouse::command_line
    PRIVATE gatehouse::setup)
