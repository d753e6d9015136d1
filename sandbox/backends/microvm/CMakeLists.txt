target_sources(gatehouse_backends PRIVATE microvm.cpp)
