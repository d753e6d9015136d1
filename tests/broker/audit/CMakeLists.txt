gatehouse_tests(audit
    SOURCES commands_test.cpp formats_test.cpp index_test.cpp reader_test.cpp test_log.cpp verify_test.cpp writer_test.cpp
    LINKS gatehouse::audit_reader gatehouse::audit_writer gatehouse::testbed)

gatehouse_tests(export
    SOURCES export_test.cpp test_log.cpp
    LINKS gatehouse::audit_export gatehouse::audit_writer gatehouse::testbed PkgConfig::archive)
target_compile_definitions(test-export PRIVATE
    SECOND_VERIFIER="${CMAKE_CURRENT_SOURCE_DIR}/verify-bundle.mjs")

gatehouse_tests(erase
    SOURCES erasure_test.cpp test_log.cpp
    LINKS gatehouse::server gatehouse::testbed)
