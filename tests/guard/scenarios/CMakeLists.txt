gatehouse_tests(scenarios
    SOURCES leaks_test.cpp obedient_agent.cpp ordinary_run_test.cpp playhouse.cpp tampering_test.cpp
    LINKS gatehouse::testbed)
target_compile_definitions(test-scenarios PRIVATE DESK_SERVER="${CMAKE_CURRENT_SOURCE_DIR}/desk.py")
