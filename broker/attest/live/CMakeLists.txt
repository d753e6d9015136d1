gatehouse_library(attest_live
    SOURCES attesting.cpp witness.cpp
    PUBLIC gatehouse::mediation
    PRIVATE gatehouse::audit_reader)
