gatehouse_tests(spawn
    SOURCES handover_test.cpp spoke_bed.cpp spoke_life_test.cpp warranted_servers_test.cpp
    LINKS gatehouse::testbed)
target_compile_definitions(test-spawn PRIVATE SCRIPTED_SERVER="${PROJECT_SOURCE_DIR}/tests/support/servers/mcp.py")
