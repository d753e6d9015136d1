gatehouse_tests(levels SOURCES guest_quota_test.cpp level_test.cpp LINKS gatehouse::testbed)
gatehouse_tests(silent_guest SOURCES silent_guest_test.cpp LINKS gatehouse::testbed LABELS slow)
