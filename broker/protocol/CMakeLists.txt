gatehouse_library(protocol
    SOURCES changes.cpp client.cpp consent.cpp frame.cpp home.cpp message.cpp outbox.cpp text.cpp time.cpp
    PUBLIC gatehouse::os
    PRIVATE PkgConfig::utf8proc)
target_compile_definitions(gatehouse_protocol PRIVATE GATEHOUSE_VERSION="${PROJECT_VERSION}")
