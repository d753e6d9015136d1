gatehouse_library(net
    SOURCES client_hello.cpp dns.cpp errands.cpp flow.cpp gate.cpp name_service.cpp passage.cpp ports.cpp
            rebuff.cpp relay.cpp rulings.cpp sentry.cpp sockets.cpp
    PUBLIC gatehouse::mediation)

# Each adds its sources to that one target, so that a release build compiles Beast once.
add_subdirectory(dial)
add_subdirectory(secrets)
add_subdirectory(tls)
add_subdirectory(http)
add_subdirectory(fetch)
