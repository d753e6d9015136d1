add_subdirectory(demo)
add_subdirectory(log)
gatehouse_program(gatehouse-admin
    SOURCES
        idle_status.cpp
        main.cpp
        policy_check.cpp policy_commands.cpp policy_explain.cpp
    LINKS
        gatehouse::audit_reader
        gatehouse::command_line
        gatehouse::demo
        gatehouse::policy
        gatehouse::log_commands
)
