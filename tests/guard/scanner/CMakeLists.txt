gatehouse_tests(scanner
    SOURCES command_test.cpp rules_test.cpp scanner_test.cpp
    LINKS gatehouse::scanner gatehouse::testbed rapidcheck)
