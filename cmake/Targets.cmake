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

# gatehouse_library(NAME SOURCES file... [PUBLIC target...] [PRIVATE target...]) makes gatehouse::NAME.
function(gatehouse_library name)
    cmake_parse_arguments(arg "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
    add_library(gatehouse_${name} STATIC ${arg_SOURCES})
    add_library(gatehouse::${name} ALIAS gatehouse_${name})
    target_link_libraries(gatehouse_${name} PUBLIC gatehouse_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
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
