gatehouse_library(changes_commands
    SOURCES chosen_stage.cpp commands.cpp diff.cpp overview.cpp stages.cpp
    PUBLIC gatehouse::command_line
    PRIVATE gatehouse::audit_reader)
