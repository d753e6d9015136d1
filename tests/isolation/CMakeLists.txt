gatehouse_tests(isolation
    SOURCES
        confinement.cpp
        conformance.cpp
        endings.cpp
        levels_test.cpp
        limits.cpp
        network.cpp
        staging.cpp
        tools.cpp
        ../e2e/gate/gate_bed.cpp
        ../e2e/lending/lending_bed.cpp
    LINKS gatehouse::testbed)
target_compile_definitions(test-isolation PRIVATE SCRIPTED_SERVER="${PROJECT_SOURCE_DIR}/tests/support/servers/mcp.py")
