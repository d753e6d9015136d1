gatehouse_library(gateway
    SOURCES catalog.cpp chatter.cpp clients.cpp context.cpp gateway.cpp http_link.cpp messages.cpp peer.cpp pin_file.cpp
            pins.cpp real_secrets.cpp relay.cpp roster.cpp server.cpp server_tool.cpp stdio_link.cpp
            remote/courier.cpp remote/event_stream.cpp remote/http_reply.cpp
            remote/routing_headers.cpp
    PUBLIC gatehouse::net
    PRIVATE gatehouse::mcp)
