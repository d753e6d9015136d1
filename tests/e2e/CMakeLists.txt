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
        git_test.cpp
        held_back_test.cpp
        limits_test.cpp
        live_stage_test.cpp
        mcp_bad_input_test.cpp
        mcp_protocol_test.cpp
        nothing_lost_test.cpp
        policy_test.cpp
        random_changes_test.cpp
        renames_test.cpp
        run_test.cpp
        sdk_test.cpp
        session_test.cpp
        submit_test.cpp
        toolchains_test.cpp
    LINKS
        gatehouse::testbed
)

# Installing from app/ leaves the build's own install_manifest.txt alone.
target_compile_definitions(test-e2e PRIVATE
    CMAKE_PROGRAM="${CMAKE_COMMAND}"
    INSTALLABLE_FOLDER="${PROJECT_BINARY_DIR}/app"
    SDK_CLIENT_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/sdk")
