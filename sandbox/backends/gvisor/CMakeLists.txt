target_sources(gatehouse_backends PRIVATE gvisor.cpp)
