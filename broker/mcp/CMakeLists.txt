gatehouse_library(mcp
    SOURCES broker_link.cpp lines.cpp outline.cpp revisions.cpp rpc.cpp serve.cpp server.cpp
    PUBLIC gatehouse::protocol)
