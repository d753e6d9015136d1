gatehouse_tests(faults
    SOURCES
        clock_test.cpp
        damaged_log_test.cpp
        disk_test.cpp
        fixtures_test.cpp
        kills_test.cpp
        record.cpp
        soak_test.cpp
        undo_test.cpp
    LINKS gatehouse::apply gatehouse::audit_reader gatehouse::testbed)
if(GATEHOUSE_CONSOLE)
    add_dependencies(test-faults gatehouse-console)
endif()
# QtTest has a limit of its own, of five minutes a case.
set_tests_properties(faults.ManyKillsTest faults.SoakTest PROPERTIES
    LABELS slow TIMEOUT 3600 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=3600000)

target_compile_definitions(test-faults PRIVATE
    FAKETIME_LIBRARY="/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/faketime/libfaketimeMT.so.1"
    FIXTURES_FOLDER="${PROJECT_SOURCE_DIR}/tests/fixtures"
    SCRIPTED_SERVER="${PROJECT_SOURCE_DIR}/tests/support/servers/mcp.py")
