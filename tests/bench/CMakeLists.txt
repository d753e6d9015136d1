add_executable(gatehouse-bench hooks.cpp gateway.cpp main.cpp network.cpp stages.cpp timing.cpp)
target_link_libraries(gatehouse-bench PRIVATE gatehouse::audit_core gatehouse::testbed)
target_compile_definitions(gatehouse-bench PRIVATE RELAY_FOLDER="${PROJECT_SOURCE_DIR}/tests/e2e/relay")
