gatehouse_tests(e2e
    SOURCES
        apply_crash_test.cpp
        changes_cli_test.cpp
        changes_test.cpp
        cli_test.cpp
        confinement_test.cpp
        consent_test.cpp
        crash_test.cpp
        demo_test.cpp
        doctor_test.cpp
        gate/addresses_test.cpp
        gate/answers_test.cpp
        gate/clients_test.cpp
        gate/gate_bed.cpp
        gate/island.cpp
        gate/listen_test.cpp
        gate/revocation_test.cpp
        gate/server_name_test.cpp
        gate/sockets_test.cpp
        gate/strain_test.cpp
        fetch_test.cpp
        git_test.cpp
        held_back_test.cpp
        lending/conversation_test.cpp
        lending/lending_bed.cpp
        lending/lending_test.cpp
        lending/trust_test.cpp
        inner_mcp_test.cpp
        limits_test.cpp
        live_stage_test.cpp
        mcp_bad_input_test.cpp
        mcp_protocol_test.cpp
        nothing_lost_test.cpp
        outside_test.cpp
        policy_test.cpp
        proxy_test.cpp
        random_changes_test.cpp
        renames_test.cpp
        run_test.cpp
        sdk_test.cpp
        session_test.cpp
        submit_test.cpp
        terminal_test.cpp
        toolchains_test.cpp
        wrapped_client_test.cpp
    LINKS
        gatehouse::testbed
)

# Installing from app/ leaves the build's own install_manifest.txt alone.
target_compile_definitions(test-e2e PRIVATE
    CMAKE_PROGRAM="${CMAKE_COMMAND}"
    INSTALLABLE_FOLDER="${PROJECT_BINARY_DIR}/app"
    PUPPET_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/lending/puppet.py"
    SDK_CLIENT_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/sdk")

gatehouse_tests(clients SOURCES clients/larger_clients_test.cpp LINKS gatehouse::testbed LABELS slow)
foreach(program test-e2e test-clients)
    target_compile_definitions(${program} PRIVATE CLIENTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/clients")
endforeach()

gatehouse_tests(secrets
    SOURCES secrets/keyring_test.cpp secrets/secret_store_test.cpp secrets/ssh_agent_test.cpp
    LINKS gatehouse::testbed)
add_subdirectory(remote)
gatehouse_tests(tracing SOURCES tracing_test.cpp LINKS gatehouse::testbed)
target_compile_definitions(test-tracing PRIVATE SCRIPTED_SERVER="${PROJECT_SOURCE_DIR}/tests/support/servers/mcp.py")

gatehouse_tests(hooks SOURCES hooks/hooks_test.cpp LINKS gatehouse::clients gatehouse::testbed)
add_subdirectory(relay)
gatehouse_tests(hooked_clients
    SOURCES gate/island.cpp hooks/hooked_clients_test.cpp
    LINKS gatehouse::testbed
    LABELS slow)
target_compile_definitions(test-hooked_clients PRIVATE CLIENTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/clients")
add_subdirectory(gateway)
add_subdirectory(connect)
