gatehouse_tests(relay
    SOURCES handshake_client_test.cpp official_servers_test.cpp stateless_client_test.cpp
    LINKS gatehouse::testbed)
gatehouse_tests(conformance SOURCES conformance_test.cpp LINKS gatehouse::testbed LABELS slow)
foreach(program test-relay test-conformance)
    target_compile_definitions(${program} PRIVATE RELAY_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
endforeach()
