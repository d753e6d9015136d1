gatehouse_library(clients
    SOURCES flags.cpp presets.cpp
    PUBLIC gatehouse::protocol)
