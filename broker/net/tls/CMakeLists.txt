target_sources(gatehouse_net PRIVATE authority.cpp bundle.cpp handshake.cpp trust.cpp wire.cpp)
target_link_libraries(gatehouse_net PUBLIC OpenSSL::SSL)
