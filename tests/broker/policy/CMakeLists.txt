gatehouse_tests(policy
    SOURCES admin_test.cpp arguments_test.cpp blocked_test.cpp command_test.cpp deciding_test.cpp doubts_test.cpp file_view_test.cpp glob_test.cpp
            limits_test.cpp network_test.cpp presets_test.cpp reading_test.cpp remedy_test.cpp servers_test.cpp
    LINKS gatehouse::clients gatehouse::policy gatehouse::setup gatehouse::testbed rapidcheck)
target_compile_definitions(test-policy PRIVATE GATEHOUSE_POLICY_MANUAL="${PROJECT_SOURCE_DIR}/docs/policy.md")
