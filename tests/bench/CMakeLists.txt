add_executable(gatehouse-bench main.cpp network.cpp stages.cpp timing.cpp)
target_link_libraries(gatehouse-bench PRIVATE gatehouse::testbed)
