gatehouse_library(protocol
    SOURCES amounts.cpp changes.cpp client.cpp consent.cpp endpoint.cpp foreign_text.cpp frame.cpp home.cpp locality.cpp
            message.cpp outbox.cpp outline.cpp secret.cpp text.cpp time.cpp
    PUBLIC gatehouse::os
    PRIVATE PkgConfig::utf8proc)
target_compile_definitions(gatehouse_protocol PRIVATE GATEHOUSE_VERSION="${PROJECT_VERSION}")
