gatehouse_tests(overview
    SOURCES ../desk.cpp activity_test.cpp desktop_test.cpp set_up_test.cpp wayland_test.cpp
    LINKS gatehouse::testbed gatehouse::ui_window
    PROGRAMS gatehouse-console)
target_compile_definitions(test-overview PRIVATE SCREEN_FILE="${CMAKE_CURRENT_SOURCE_DIR}/../screen.json")
set_target_properties(test-overview PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0) # as in ui/
set_tests_properties(overview.WaylandTest PROPERTIES LABELS slow)
