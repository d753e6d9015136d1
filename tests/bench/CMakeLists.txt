add_executable(gatehouse-bench-history history/agent.cpp history/main.cpp history/prose.cpp history/script.cpp)
target_link_libraries(gatehouse-bench-history PRIVATE gatehouse::audit_reader gatehouse::audit_writer)
target_compile_options(gatehouse-bench-history PRIVATE $<$<CONFIG:Release>:-O2>) # it makes up a gigabyte of text

gatehouse_library(bench_support
    SOURCES histories.cpp timing.cpp
    PUBLIC gatehouse::testbed)
target_compile_definitions(gatehouse_bench_support PRIVATE
    HISTORY_PROGRAM="$<TARGET_FILE:gatehouse-bench-history>" HISTORIES_FOLDER="${PROJECT_BINARY_DIR}/histories")
add_dependencies(gatehouse_bench_support gatehouse-bench-history)

add_executable(gatehouse-bench baselines.cpp calls.cpp crowd.cpp flows.cpp hooks.cpp gateway.cpp isolation.cpp log.cpp main.cpp network.cpp quotas.cpp scanner.cpp scanner_accuracy.cpp stages.cpp tracing.cpp)
target_link_libraries(gatehouse-bench PRIVATE gatehouse::audit_core gatehouse::bench_support gatehouse::fingerprints gatehouse::guard gatehouse::scanner PkgConfig::sodium)
target_compile_definitions(gatehouse-bench PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
    RELAY_FOLDER="${PROJECT_SOURCE_DIR}/tests/e2e/relay")

gatehouse_tests(history
    SOURCES history_test.cpp
    LINKS gatehouse::testbed
    PROGRAMS gatehouse-bench-history)
target_compile_definitions(test-history PRIVATE HISTORY_PROGRAM="$<TARGET_FILE:gatehouse-bench-history>")
