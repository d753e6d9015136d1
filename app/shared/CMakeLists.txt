gatehouse_library(app_shared
    SOURCES desktop.cpp hints.cpp ink.cpp output.cpp requests.cpp signals.cpp status.cpp
    PUBLIC gatehouse::protocol)

gatehouse_library(command_line
    SOURCES command_line.cpp syntax.cpp
    PUBLIC gatehouse::app_shared
    PRIVATE CLI11::CLI11)
