gatehouse_tests(fetch
    SOURCES dial_test.cpp request_test.cpp route_test.cpp
    LINKS gatehouse::net PkgConfig::zlib rapidcheck)
