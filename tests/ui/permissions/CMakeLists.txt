gatehouse_tests(permissions
    SOURCES ../desk.cpp permissions_test.cpp
    LINKS gatehouse::grants gatehouse::testbed gatehouse::ui_window
    PROGRAMS gatehouse-console)
target_compile_definitions(test-permissions PRIVATE SCREEN_FILE="${CMAKE_CURRENT_SOURCE_DIR}/../screen.json")
set_target_properties(test-permissions PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0) # as in ui/
