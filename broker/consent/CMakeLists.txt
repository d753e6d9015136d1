gatehouse_library(consent
    SOURCES desk.cpp grant_book.cpp grants.cpp
    PUBLIC gatehouse::audit_recorder)
