add_subdirectory(protocol)
add_subdirectory(policy)
add_subdirectory(consent)
add_subdirectory(audit)
add_subdirectory(apply)
add_subdirectory(attest)
add_subdirectory(fetch)
add_subdirectory(mcp)
add_subdirectory(text)

# Most of these folders' work is tested from end to end, so their few unit tests share a program.
gatehouse_tests(broker
    SOURCES net/first_bytes_test.cpp net/redaction_test.cpp net/wire_test.cpp
            secrets/secret_reading_test.cpp stage/mask_test.cpp tools/output_test.cpp
    LINKS gatehouse::tools rapidcheck)
add_subdirectory(forward)
