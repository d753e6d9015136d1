gatehouse_program(gatehouse-console ON_PATH
    SOURCES main.cpp
    LINKS gatehouse::app_shared gatehouse::ui_window)
