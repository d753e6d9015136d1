gatehouse_program(gatehouse-guest-init SOURCES main.cpp)
# It runs before any library can be read, and no sanitizer works in a static program.
target_compile_options(gatehouse-guest-init PRIVATE -fno-sanitize=all -fno-exceptions)
target_link_options(gatehouse-guest-init PRIVATE -static -s -fno-sanitize=all)
set_target_properties(gatehouse-guest-init PROPERTIES POSITION_INDEPENDENT_CODE OFF)
