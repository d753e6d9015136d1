gatehouse_library(tree
    SOURCES tree.cpp
    PUBLIC gatehouse::protocol
    PRIVATE OpenSSL::Crypto)
# OpenSSL's older SHA-256 calls allocate nothing, which counts on small files.
target_compile_definitions(gatehouse_tree PRIVATE OPENSSL_API_COMPAT=10101)

add_subdirectory(apply)
add_subdirectory(text)
add_subdirectory(git)

gatehouse_library(stage
    SOURCES stage.cpp stages.cpp store.cpp
    PUBLIC gatehouse::loop gatehouse::sandbox
    PRIVATE PkgConfig::sodium)
