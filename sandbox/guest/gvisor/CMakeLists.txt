target_sources(gatehouse_guest PRIVATE gvisor.cpp)
