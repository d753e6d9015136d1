gatehouse_tests(e2e
    SOURCES
        run_test.cpp
    LINKS
        gatehouse::testbed
)
