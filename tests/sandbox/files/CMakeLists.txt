gatehouse_tests(files
    SOURCES edit_test.cpp guards_test.cpp read_test.cpp search_test.cpp ../os/os_test.cpp ../overlay_test.cpp
    LINKS gatehouse::files gatehouse::protocol gatehouse::sandbox rapidcheck
    PROGRAMS gatehouse-files gatehouse-worker)
target_compile_definitions(test-files PRIVATE GATEHOUSE_FILES_PROGRAM="$<TARGET_FILE:gatehouse-files>")
