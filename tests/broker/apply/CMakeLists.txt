gatehouse_tests(apply
    SOURCES accidents_test.cpp apply_test.cpp pictures.cpp
    LINKS gatehouse::apply PkgConfig::seccomp rapidcheck)
