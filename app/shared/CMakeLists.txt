gatehouse_library(app_shared
    SOURCES output.cpp
    PUBLIC gatehouse::protocol)
