gatehouse_library(scan_command
    SOURCES command.cpp file_scan.cpp
    PUBLIC gatehouse::command_line
    PRIVATE gatehouse::scanner PkgConfig::utf8proc)
