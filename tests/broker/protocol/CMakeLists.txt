gatehouse_tests(protocol
    SOURCES consent_test.cpp endpoint_test.cpp frame_test.cpp home_test.cpp outbox_test.cpp text_test.cpp
            time_test.cpp
    LINKS gatehouse::protocol rapidcheck)
