gatehouse_tests(files
    SOURCES edit_test.cpp guards_test.cpp read_test.cpp search_test.cpp ../os/os_test.cpp
    LINKS gatehouse::files rapidcheck
    PROGRAMS gatehouse-files)
target_compile_definitions(test-files PRIVATE GATEHOUSE_FILES_PROGRAM="$<TARGET_FILE:gatehouse-files>")
