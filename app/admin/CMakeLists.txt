gatehouse_program(gatehouse-admin
    SOURCES
        main.cpp
    LINKS
        gatehouse::command_line
)
