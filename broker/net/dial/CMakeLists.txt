target_sources(gatehouse_net PRIVATE attempts.cpp dialer.cpp proxy.cpp reach.cpp resolver.cpp tunnel.cpp)
target_link_libraries(gatehouse_net PRIVATE Boost::url Threads::Threads)
