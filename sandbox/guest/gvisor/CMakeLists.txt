target_sources(gatehouse_guest
    PRIVATE diversion.cpp files.cpp gvisor.cpp sockets.cpp supervisor.cpp switchboard.cpp terminal_relay.cpp)
