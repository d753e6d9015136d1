gatehouse_library(guest
    SOURCES bridge.cpp device_folder.cpp frames.cpp guest.cpp likeness.cpp name_relay.cpp stream.cpp tunnel.cpp
    PUBLIC gatehouse::backends gatehouse::worker
    PRIVATE Threads::Threads)
add_subdirectory(gvisor)
add_subdirectory(linux)
