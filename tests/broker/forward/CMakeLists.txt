gatehouse_tests(forward
    SOURCES ../audit/test_log.cpp anchors_test.cpp forwarding_test.cpp rsyslog.cpp
    LINKS gatehouse::audit_export gatehouse::forward gatehouse::testbed rapidcheck)
target_compile_definitions(test-forward PRIVATE FORWARDING_MANUAL="${PROJECT_SOURCE_DIR}/docs/reference/export.md")
