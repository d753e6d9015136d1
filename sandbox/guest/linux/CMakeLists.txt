target_sources(gatehouse_guest PRIVATE linux.cpp)
