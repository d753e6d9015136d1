gatehouse_tests(quota SOURCES cgroup_test.cpp quota_test.cpp LINKS gatehouse::policy gatehouse::testbed)
