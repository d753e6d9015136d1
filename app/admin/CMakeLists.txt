add_subdirectory(log)
gatehouse_program(gatehouse-admin
    SOURCES
        main.cpp
    LINKS
        gatehouse::command_line
        gatehouse::log_commands
)
