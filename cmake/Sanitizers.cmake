# The builds that docs/reference/sanitizers.md describes.

set(GATEHOUSE_SANITIZE "" CACHE STRING "What to give -fsanitize=, such as address,undefined")

# Declared first, so that it is not instrumented: it runs before the sanitizers are ready, and inside their reports.
# Every build has the target, so that `./dev lint` reads it.
add_library(sanitizer_hooks OBJECT EXCLUDE_FROM_ALL tests/sanitizers/hooks.cpp)
target_compile_definitions(sanitizer_hooks PRIVATE REPORTS_FOLDER="${PROJECT_BINARY_DIR}/reports")
if(NOT GATEHOUSE_SANITIZE)
    return()
endif()

add_compile_options(-fsanitize=${GATEHOUSE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
add_link_options(-fsanitize=${GATEHOUSE_SANITIZE})

# Instrumented objects are large, and gold links them in a fraction of the time.
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=gold GATEHOUSE_HAS_GOLD)
if(GATEHOUSE_HAS_GOLD)
    add_link_options(-fuse-ld=gold)
    cmake_language(DEFER CALL target_link_options gatehouse-guest-init PRIVATE -fuse-ld=bfd) # gold fails at a static one
endif()

if(NOT GATEHOUSE_SANITIZE MATCHES fuzzer)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/reports)
    link_libraries($<TARGET_OBJECTS:sanitizer_hooks>)
    # Each test's broker reads the scanner's rules, which would take a third of its time without optimisation.
    cmake_language(DEFER CALL target_compile_options gatehouse_scanner PRIVATE -O2 -Wno-invalid-pch)
    # UBSan's tables would otherwise need millions of relocations at each start.
    cmake_language(DEFER CALL target_link_libraries gatehouse-broker PRIVATE -no-pie)
    cmake_language(DEFER CALL target_link_libraries gatehouse-admin PRIVATE -no-pie)
endif()
