target_sources(gatehouse_guard PRIVATE baselines.cpp)
