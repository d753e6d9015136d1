gatehouse_tests(screening
    SOURCES exposure_test.cpp guard_model_test.cpp results_test.cpp
    LINKS gatehouse::guard gatehouse::testbed rapidcheck)
target_compile_definitions(test-screening PRIVATE SCRIPTED_SERVER="${PROJECT_SOURCE_DIR}/tests/support/servers/mcp.py")
set_target_properties(test-screening PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
