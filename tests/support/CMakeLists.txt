gatehouse_library(test_support
    SOURCES scratch.cpp suite.cpp
    PUBLIC gatehouse::os Qt6::Test)
