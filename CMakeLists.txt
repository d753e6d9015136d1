cmake_minimum_required(VERSION 3.25)
project(Gatehouse VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "A consent broker and audit console for AI agents")

option(GATEHOUSE_CONSOLE "Build the Qt console" ON)
option(GATEHOUSE_TESTS "Build the tests and benchmarks" ON)
option(GATEHOUSE_PRECOMPILE "Precompile the headers that most units read" OFF)

include(cmake/Targets.cmake)
include(cmake/Libraries.cmake)

gatehouse_precompile(plain)
add_subdirectory(sandbox)
add_subdirectory(broker)
if(GATEHOUSE_CONSOLE)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
include(cmake/Install.cmake)
include(cmake/Packaging.cmake)
if(GATEHOUSE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
