# The formats that both sides share.
gatehouse_library(audit_core
    SOURCES database.cpp hash.cpp keys.cpp merkle.cpp note.cpp payload.cpp proof.cpp schema.cpp
    PUBLIC gatehouse::protocol
    PRIVATE OpenSSL::Crypto PkgConfig::sodium PkgConfig::zstd SQLite::SQLite3)
# OpenSSL's older SHA-256 calls allocate nothing and load no provider, which counts on short events.
target_compile_definitions(gatehouse_audit_core PRIVATE OPENSSL_API_COMPAT=10101)

gatehouse_library(audit_reader
    SOURCES inspection.cpp network_use.cpp reader.cpp record.cpp search.cpp selection.cpp
            server_result.cpp story.cpp vault.cpp verify.cpp
    PUBLIC gatehouse::audit_core
    PRIVATE PkgConfig::re2)

gatehouse_library(audit_writer
    SOURCES create.cpp journal.cpp ledger.cpp signer.cpp tip.cpp writer.cpp
    PUBLIC gatehouse::audit_core
    PRIVATE PkgConfig::sodium SQLite::SQLite3 Threads::Threads)

gatehouse_library(audit_recorder
    SOURCES recorder.cpp
    PUBLIC gatehouse::audit_writer gatehouse::loop)

add_subdirectory(export)
