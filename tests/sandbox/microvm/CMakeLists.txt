gatehouse_tests(microvm
    SOURCES image_test.cpp
    LINKS gatehouse::backends PkgConfig::archive
    PROGRAMS gatehouse-guest-image)
