gatehouse_tests(guest_kernel
    SOURCES guest_kernel_test.cpp test_host.cpp
    LINKS gatehouse::backends gatehouse::protocol
    PROGRAMS gatehouse-guest-image test-broker test-e2e test-files test-host test-quota test-tunnel
    LABELS slow)
target_compile_definitions(test-guest_kernel PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
set_tests_properties(guest_kernel.GuestCgroups guest_kernel.GuestSandbox guest_kernel.GuestStage
    PROPERTIES TIMEOUT 14400)
