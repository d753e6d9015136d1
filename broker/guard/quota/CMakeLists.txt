target_sources(gatehouse_guard PRIVATE egress.cpp quotas.cpp)
