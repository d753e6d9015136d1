gatehouse_library(scanner SOURCES scanner.cpp PUBLIC gatehouse::protocol PRIVATE PkgConfig::re2)
