gatehouse_program(gatehouse-broker SOURCES main.cpp LINKS gatehouse::server gatehouse::tools)
