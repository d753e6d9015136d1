gatehouse_library(forward
    SOURCES checkpoint_file.cpp courier.cpp feed.cpp forwarder.cpp messages.cpp receiver.cpp
    PUBLIC gatehouse::audit_delivery gatehouse::audit_records gatehouse::net)
