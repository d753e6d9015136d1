gatehouse_library(attest_commands
    SOURCES appraisal.cpp commands.cpp quote.cpp tpm.cpp verify.cpp
    PUBLIC gatehouse::command_line
    PRIVATE gatehouse::attest gatehouse::audit_export gatehouse::audit_reader gatehouse::log_commands
            gatehouse::policy OpenSSL::Crypto PkgConfig::tss2)
