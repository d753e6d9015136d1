gatehouse_tests(connect
    SOURCES connect_test.cpp editing_test.cpp moving_test.cpp ../remote/remote_bed.cpp
    LINKS gatehouse::setup gatehouse::testbed rapidcheck)
target_compile_definitions(test-connect PRIVATE SDK_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/../sdk")

gatehouse_tests(connected_clients
    SOURCES connected_clients_test.cpp ../gate/island.cpp
    LINKS gatehouse::setup gatehouse::testbed
    LABELS slow)
foreach(program test-connect test-connected_clients)
    target_compile_definitions(${program} PRIVATE
        CLIENTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/../clients"
        SCRIPTED_SERVER="${PROJECT_SOURCE_DIR}/tests/support/servers/mcp.py")
endforeach()
