target_sources(gatehouse_guard PRIVATE flows.cpp)
