gatehouse_tests(attest
    SOURCES attest_test.cpp
    LINKS gatehouse::attest gatehouse::audit_writer gatehouse::testbed rapidcheck)
