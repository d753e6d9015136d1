gatehouse_tests(text
    SOURCES ignores_test.cpp patch_test.cpp risks_test.cpp
    LINKS gatehouse::text rapidcheck)
