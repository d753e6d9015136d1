gatehouse_program(gatehouse-guest SOURCES main.cpp LINKS gatehouse::guest)
