gatehouse_library(audit_reader
    SOURCES record.cpp
    PUBLIC gatehouse::protocol)

add_library(gatehouse_audit_writer INTERFACE)
add_library(gatehouse::audit_writer ALIAS gatehouse_audit_writer)
