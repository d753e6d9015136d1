gatehouse_library(grants
    SOURCES grants.cpp
    PUBLIC gatehouse::protocol)

gatehouse_library(consent
    SOURCES desk.cpp grant_book.cpp
    PUBLIC gatehouse::audit_recorder gatehouse::grants)
