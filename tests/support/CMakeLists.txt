gatehouse_library(test_support
    SOURCES scratch.cpp
    PUBLIC gatehouse::os Qt6::Test)

# Apart, since the benchmarks have a main() of their own.
gatehouse_library(test_main
    SOURCES suite.cpp
    PUBLIC gatehouse::test_support)

gatehouse_library(testbed
    SOURCES mcp_client.cpp reviews.cpp scenes.cpp servers.cpp terminal.cpp testbed.cpp
    PUBLIC gatehouse::protocol gatehouse::test_support)
target_compile_definitions(gatehouse_testbed PRIVATE SERVERS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/servers")
foreach(program gatehouse gatehouse-admin gatehouse-broker gatehouse-files gatehouse-guest gatehouse-keyring gatehouse-worker)
    if(TARGET ${program})
        add_dependencies(gatehouse_testbed ${program})
    endif()
endforeach()
