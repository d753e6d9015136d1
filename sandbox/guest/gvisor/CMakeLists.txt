target_sources(gatehouse_guest
    PRIVATE diversion.cpp files.cpp gvisor.cpp sockets.cpp supervisor.cpp switchboard.cpp terminal_relay.cpp)

# preload.cpp becomes bytes in the guest's program, so it needs no installing and is hashed with it. It takes none
# of the build's flags: every command loads it, so it must be small, and need no sanitizer's runtime.
add_custom_command(OUTPUT preload.inc
    COMMAND ${CMAKE_CXX_COMPILER} -shared -fPIC -O2 -s -nostdlib -fno-exceptions -Wl,-z,noseparate-code,-z,norelro
            ${CMAKE_CURRENT_SOURCE_DIR}/preload.cpp -o preload.so
    COMMAND od -An -v -tu1 preload.so | sed "s/[0-9]\\+/&,/g" > preload.inc
    DEPENDS preload.cpp
    VERBATIM)
add_custom_target(gvisor_preload DEPENDS preload.inc)
add_dependencies(gatehouse_guest gvisor_preload)
target_include_directories(gatehouse_guest PRIVATE ${PROJECT_BINARY_DIR})
