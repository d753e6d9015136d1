gatehouse_tests(insights
    SOURCES ../desk.cpp bundle_window_test.cpp evidence_test.cpp guard_story_test.cpp picture_test.cpp
            search_test.cpp story_test.cpp time_test.cpp
    LINKS gatehouse::audit_writer gatehouse::testbed gatehouse::ui_window SQLite::SQLite3
    PROGRAMS gatehouse-console)
target_compile_definitions(test-insights PRIVATE SCREEN_FILE="${CMAKE_CURRENT_SOURCE_DIR}/../screen.json")
set_target_properties(test-insights PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0) # as in ui/
