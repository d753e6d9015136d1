# How every Gatehouse target is declared.

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
include(CheckPIESupported)
check_pie_supported()

add_library(gatehouse_options INTERFACE)
target_include_directories(gatehouse_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(gatehouse_options INTERFACE _GLIBCXX_ASSERTIONS)
target_compile_options(gatehouse_options INTERFACE
    -Wall -Wextra -Wshadow=local -Wnon-virtual-dtor -Wimplicit-fallthrough
    -Wno-missing-field-initializers # designated initializers name only what differs
    -Wno-restrict -Wno-maybe-uninitialized # g++ 12 raises both inside its own std::string and std::optional
    -Wno-subobject-linkage # and this for a coroutine that holds a lambda, in a unity build
    -fstack-protector-strong -ffunction-sections -fdata-sections)
target_link_options(gatehouse_options INTERFACE LINKER:-z,relro,-z,now,--as-needed,--gc-sections)

# gatehouse_precompile(NAME HEADERS header... LINKS target...)
# The libraries and tests that are declared after it, in this folder and below, share those headers ready parsed.
# That saves each unit some seconds. `./dev lint` reads the units without, and so notices a missing include.
function(gatehouse_precompile name)
    cmake_parse_arguments(arg "" "" "HEADERS;LINKS" ${ARGN})
    if(NOT GATEHOUSE_PRECOMPILE)
        return()
    endif()
    file(CONFIGURE OUTPUT precompiled_${name}.cpp CONTENT "")
    add_library(precompiled_${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled_${name}.cpp)
    set_target_properties(precompiled_${name} PROPERTIES AUTOMOC OFF AUTORCC OFF UNITY_BUILD OFF)
    target_link_libraries(precompiled_${name} PRIVATE gatehouse_options Boost::json fmt::fmt ${arg_LINKS})
    target_precompile_headers(precompiled_${name} PRIVATE
        <algorithm> <array> <chrono> <deque> <expected> <functional> <map> <memory> <mutex> <optional> <ranges> <set>
        <span> <string> <thread> <vector> <fmt/format.h> <boost/json/serialize.hpp> <boost/json/value.hpp> ${arg_HEADERS})
    set(gatehouse_precompiled precompiled_${name} PARENT_SCOPE)
endfunction()

function(gatehouse_use_precompiled target)
    if(gatehouse_precompiled)
        target_precompile_headers(${target} REUSE_FROM ${gatehouse_precompiled})
        target_compile_options(${target} PRIVATE
            -Wno-error=invalid-pch # then it is only slower
            # g++ forgets the pragmas with which its own std::string turns these off.
            -Wno-array-bounds -Wno-stringop-overflow -Wno-stringop-overread)
    endif()
endfunction()

# For a folder with Qt classes. moc needs only Qt's headers and ours, and the others take it six times as long.
macro(gatehouse_use_moc)
    set(CMAKE_AUTOMOC ON)
    list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+/")
    set(CMAKE_AUTOMOC_MOC_OPTIONS -DBOOST_ASIO_AWAITABLE_HPP -DBOOST_JSON_SERIALIZE_HPP -DBOOST_JSON_VALUE_HPP)
endmacro()

# gatehouse_library(NAME SOURCES file... [PUBLIC target...] [PRIVATE target...]) makes gatehouse::NAME.
function(gatehouse_library name)
    cmake_parse_arguments(arg "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
    add_library(gatehouse_${name} STATIC ${arg_SOURCES})
    add_library(gatehouse::${name} ALIAS gatehouse_${name})
    target_link_libraries(gatehouse_${name} PUBLIC gatehouse_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    gatehouse_use_precompiled(gatehouse_${name})
endfunction()

# gatehouse_program(NAME [ON_PATH] SOURCES file... LINKS target...)
# The build folder has the installed layout, so programs find each other the same way in both.
function(gatehouse_program name)
    cmake_parse_arguments(arg "ON_PATH" "" "SOURCES;LINKS" ${ARGN})
    set(folder libexec/gatehouse)
    if(arg_ON_PATH)
        set(folder bin)
    endif()
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE gatehouse_options ${arg_LINKS})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
    install(TARGETS ${name} RUNTIME DESTINATION ${folder})
endfunction()
