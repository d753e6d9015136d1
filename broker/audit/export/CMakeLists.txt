gatehouse_library(audit_export
    SOURCES bundle_check.cpp bundle_contents.cpp bundle_writer.cpp destination.cpp export.cpp ocsf.cpp
            records.cpp source.cpp
    PUBLIC gatehouse::audit_reader
    PRIVATE OpenSSL::Crypto PkgConfig::archive)
