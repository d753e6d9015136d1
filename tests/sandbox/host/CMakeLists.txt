gatehouse_tests(host
    SOURCES git_folders_test.cpp settings_test.cpp toolchain_paths_test.cpp
    LINKS gatehouse::host)
