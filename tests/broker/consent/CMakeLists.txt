gatehouse_tests(consent
    SOURCES desk_test.cpp grants_test.cpp
    LINKS gatehouse::app_shared gatehouse::audit_reader gatehouse::consent)
