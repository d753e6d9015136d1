# The formats that both sides share.
gatehouse_library(audit_core
    SOURCES database.cpp hash.cpp keys.cpp merkle.cpp note.cpp payload.cpp proof.cpp schema.cpp
    PUBLIC gatehouse::protocol
    PRIVATE OpenSSL::Crypto PkgConfig::sodium PkgConfig::zstd SQLite::SQLite3)
# OpenSSL's older SHA-256 calls allocate nothing and load no provider, which counts on short events.
target_compile_definitions(gatehouse_audit_core PRIVATE OPENSSL_API_COMPAT=10101)

gatehouse_library(audit_reader
    SOURCES erasure.cpp erasure_plan.cpp expiry.cpp family.cpp flow_path.cpp
            inspection.cpp network_use.cpp reader.cpp record.cpp search.cpp selection.cpp
            server_result.cpp story.cpp vault.cpp verify.cpp
            anchor_sieve.cpp anchors.cpp kept_file.cpp verified_tree.cpp
            index/catalog.cpp index/event_search.cpp index/event_text.cpp index/finder.cpp index/folder.cpp
            index/open_log.cpp index/outline.cpp index/question.cpp index/run.cpp index/tallies.cpp
            index/terms.cpp index/update.cpp index/upkeep.cpp index/words.cpp
    PUBLIC gatehouse::audit_core
    PRIVATE PkgConfig::re2 PkgConfig::sodium PkgConfig::utf8proc Threads::Threads)

gatehouse_library(audit_blind_spots
    SOURCES blind_spots.cpp
    PUBLIC gatehouse::audit_reader
    PRIVATE gatehouse::policy)

gatehouse_library(audit_diagnosis
    SOURCES diagnosis.cpp
    PUBLIC gatehouse::audit_reader gatehouse::policy)

gatehouse_library(audit_delivery
    SOURCES delivery.cpp
    PUBLIC gatehouse::audit_reader
    PRIVATE gatehouse::policy)

gatehouse_library(audit_writer
    SOURCES create.cpp journal.cpp ledger.cpp page_scrub.cpp signer.cpp tip.cpp write_access.cpp writer.cpp
    PUBLIC gatehouse::audit_core
    PRIVATE PkgConfig::sodium SQLite::SQLite3 Threads::Threads)

gatehouse_library(audit_recovery
    SOURCES recovery.cpp
    PUBLIC gatehouse::audit_reader gatehouse::audit_writer)

gatehouse_library(audit_recorder
    SOURCES recorder.cpp
    PUBLIC gatehouse::audit_writer gatehouse::loop)

add_subdirectory(export)
