gatehouse_tests(remote
    SOURCES formats_test.cpp pinning_test.cpp remote_bed.cpp remote_test.cpp
    LINKS gatehouse::gateway gatehouse::testbed rapidcheck)
target_compile_definitions(test-remote PRIVATE SDK_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/../sdk")
