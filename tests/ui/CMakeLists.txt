gatehouse_tests(ui
    SOURCES accidents_test.cpp agent_text_test.cpp answers_test.cpp broker_words_test.cpp call_model_test.cpp
            change_model_test.cpp changes_test.cpp desk.cpp diff_test.cpp insights_test.cpp language_test.cpp
            launch_test.cpp looks_test.cpp network_dialog_test.cpp network_story_test.cpp proofreader.cpp
            review_desk.cpp submission_test.cpp tool_dialog_test.cpp tool_story_test.cpp tour_test.cpp
    LINKS gatehouse::audit_writer gatehouse::testbed gatehouse::ui_window SQLite::SQLite3
    PROGRAMS gatehouse-console)
target_compile_definitions(test-ui PRIVATE SCREEN_FILE="${CMAKE_CURRENT_SOURCE_DIR}/screen.json"
    FIXTURES_FOLDER="${PROJECT_SOURCE_DIR}/tests/fixtures"
    SCRIPTED_SERVER="${PROJECT_SOURCE_DIR}/tests/support/servers/mcp.py")
set_target_properties(test-ui PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0) # as in ui/

add_test(NAME ui.LooksTest.doubled COMMAND test-ui LooksTest nothingIsClipped:light)
set_tests_properties(ui.LooksTest.doubled PROPERTIES TIMEOUT 600
    ENVIRONMENT GATEHOUSE_TEST_PLATFORM=offscreen:configfile=${CMAKE_CURRENT_SOURCE_DIR}/screen-doubled.json)

set_tests_properties(ui.TourTest PROPERTIES LABELS slow)
add_test(NAME ui.catalogs COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/catalogs_test.py ${GATEHOUSE_lupdate})
add_test(NAME ui.wording COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/wording_test.py)

add_executable(gatehouse-bench-console changes_bench.cpp)
target_link_libraries(gatehouse-bench-console PRIVATE gatehouse::testbed gatehouse::ui_window)
target_compile_definitions(gatehouse-bench-console PRIVATE SCREEN_FILE="${CMAKE_CURRENT_SOURCE_DIR}/screen.json")

add_executable(gatehouse-bench-insights insights_bench.cpp insights_tour.cpp)
target_link_libraries(gatehouse-bench-insights PRIVATE gatehouse::bench_support gatehouse::ui_window)
target_compile_definitions(gatehouse-bench-insights PRIVATE SCREEN_FILE="${CMAKE_CURRENT_SOURCE_DIR}/screen.json")

add_subdirectory(overview)
add_subdirectory(permissions)
add_subdirectory(insights)
