gatehouse_tests(gateway
    SOURCES chosen_values_test.cpp failing_servers_test.cpp gateway_test.cpp server_confinement_test.cpp server_rules_test.cpp
    LINKS gatehouse::testbed)
target_compile_definitions(test-gateway PRIVATE SCRIPTED_SERVER="${PROJECT_SOURCE_DIR}/tests/support/servers/mcp.py")
