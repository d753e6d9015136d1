target_sources(gatehouse_guard PRIVATE egress.cpp quotas.cpp account.cpp enclosures.cpp guest.cpp storage.cpp throttle.cpp warden.cpp)
