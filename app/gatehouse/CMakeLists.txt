gatehouse_program(gatehouse ON_PATH
    SOURCES agent_commands.cpp broker_commands.cpp consent_commands.cpp main.cpp run.cpp
    LINKS gatehouse::command_line gatehouse::mcp)
