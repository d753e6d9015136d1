# The console reads the file too.
gatehouse_library(token_file SOURCES token_file.cpp PUBLIC gatehouse::protocol)

target_sources(gatehouse_guard PRIVATE token_book.cpp token_guard.cpp)
target_link_libraries(gatehouse_guard PUBLIC gatehouse::token_file PRIVATE PkgConfig::sodium)
