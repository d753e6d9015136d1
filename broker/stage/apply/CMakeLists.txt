gatehouse_library(apply
    SOURCES disk.cpp history.cpp journal.cpp locks.cpp spares.cpp survey.cpp swaps.cpp transaction.cpp
    PUBLIC gatehouse::tree
    PRIVATE OpenSSL::Crypto)
target_compile_definitions(gatehouse_apply PRIVATE OPENSSL_API_COMPAT=10101)
