gatehouse_library(tree
    SOURCES sha256.cpp tree.cpp
    PUBLIC gatehouse::protocol OpenSSL::Crypto)
# OpenSSL's older SHA-256 calls allocate nothing, which counts on small files.
target_compile_definitions(gatehouse_tree PRIVATE OPENSSL_API_COMPAT=10101)

add_subdirectory(apply)
add_subdirectory(text)
add_subdirectory(git)

gatehouse_library(stage
    SOURCES caches.cpp differences.cpp layers.cpp ledger.cpp mount.cpp outdated.cpp project.cpp project_view.cpp
            projects.cpp rules.cpp stage.cpp store.cpp tidy.cpp tracker.cpp unshown.cpp watcher.cpp
    PUBLIC gatehouse::git gatehouse::host gatehouse::loop gatehouse::sandbox)

add_subdirectory(review)
