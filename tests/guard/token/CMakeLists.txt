gatehouse_tests(token
    SOURCES tokens_test.cpp warrant_test.cpp
    LINKS gatehouse::policy gatehouse::testbed rapidcheck)
set_target_properties(test-token PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
