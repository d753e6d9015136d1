gatehouse_tests(levels SOURCES guest_quota_test.cpp level_test.cpp LINKS gatehouse::testbed)
