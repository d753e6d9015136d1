target_sources(gatehouse_net PRIVATE charset.cpp exchange.cpp fetch.cpp inflater.cpp url.cpp web_request.cpp)
target_link_libraries(gatehouse_net PRIVATE Boost::url gatehouse::files PkgConfig::idn2 PkgConfig::re2 PkgConfig::zlib)
