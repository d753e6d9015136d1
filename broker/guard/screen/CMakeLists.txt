target_sources(gatehouse_guard PRIVATE screen.cpp)
