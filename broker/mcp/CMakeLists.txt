gatehouse_library(mcp
    SOURCES broker_link.cpp docket.cpp lines.cpp outline.cpp progress.cpp questions.cpp revisions.cpp rpc.cpp
            serve.cpp server.cpp subscriptions.cpp ticket.cpp
    PUBLIC gatehouse::protocol)
