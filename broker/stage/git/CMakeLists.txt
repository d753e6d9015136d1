gatehouse_library(git
    SOURCES
        agents_index.cpp edits.cpp history.cpp index.cpp inspection.cpp landing.cpp library.cpp objects.cpp
        offers.cpp quarantine.cpp reconcile.cpp refs.cpp repositories.cpp repository.cpp site.cpp stale_files.cpp
    PUBLIC gatehouse::apply gatehouse::text
    PRIVATE OpenSSL::Crypto PkgConfig::git2 PkgConfig::re2 PkgConfig::zlib)
