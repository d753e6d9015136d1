gatehouse_program(gatehouse ON_PATH
    SOURCES agent_commands.cpp broker_commands.cpp consent_commands.cpp hidden_prompt.cpp hook_command.cpp
            hook_guard.cpp main.cpp secret_commands.cpp run.cpp
            run_keyboard.cpp run_relay.cpp run_screen.cpp run_terminal.cpp token_commands.cpp
    LINKS gatehouse::clients gatehouse::command_line gatehouse::mcp)
