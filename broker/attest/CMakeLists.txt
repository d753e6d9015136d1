gatehouse_library(attest
    SOURCES file_hashes.cpp gauge.cpp sorted_json.cpp statement.cpp
    PUBLIC gatehouse::audit_core gatehouse::sandbox
    PRIVATE gatehouse::backends gatehouse::policy OpenSSL::Crypto PkgConfig::sodium Threads::Threads)
# OpenSSL's older SHA-256 calls load no provider, which the first session would wait for.
target_compile_definitions(gatehouse_attest PRIVATE OPENSSL_API_COMPAT=10101)
