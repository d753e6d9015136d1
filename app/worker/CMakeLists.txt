gatehouse_program(gatehouse-worker SOURCES main.cpp LINKS gatehouse::worker)
