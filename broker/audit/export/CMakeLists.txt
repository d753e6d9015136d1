# Apart, so that the broker can forward without libarchive.
gatehouse_library(audit_records
    SOURCES records.cpp
    PUBLIC gatehouse::audit_reader)

gatehouse_library(audit_export
    SOURCES bundle_anchors.cpp bundle_check.cpp bundle_contents.cpp bundle_writer.cpp call_events.cpp
            destination.cpp export.cpp handover.cpp ocsf.cpp passing_home.cpp proved_event.cpp source.cpp
            tar_writer.cpp unpack.cpp
    PUBLIC gatehouse::audit_records
    PRIVATE OpenSSL::Crypto PkgConfig::archive)
