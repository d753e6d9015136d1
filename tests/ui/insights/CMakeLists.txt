gatehouse_tests(insights
    SOURCES ../desk.cpp
    LINKS gatehouse::audit_writer gatehouse::testbed gatehouse::ui_window SQLite::SQLite3
    PROGRAMS gatehouse-console)
target_compile_definitions(test-insights PRIVATE SCREEN_FILE="${CMAKE_CURRENT_SOURCE_DIR}/../screen.json")
