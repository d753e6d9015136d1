gatehouse_tests(flow
    SOURCES flows_test.cpp matching_test.cpp
    LINKS gatehouse::fingerprints gatehouse::testbed rapidcheck)
target_compile_definitions(test-flow PRIVATE SCRIPTED_SERVER="${PROJECT_SOURCE_DIR}/tests/support/servers/mcp.py")
