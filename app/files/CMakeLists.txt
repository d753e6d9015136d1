gatehouse_program(gatehouse-files SOURCES main.cpp LINKS gatehouse::files)
