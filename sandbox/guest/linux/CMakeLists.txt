target_sources(gatehouse_guest PRIVATE call_memory.cpp host_clock.cpp linux.cpp view_root.cpp)
