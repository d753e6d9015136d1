gatehouse_library(server
    SOURCES agent_door.cpp broker.cpp changes_door.cpp connection.cpp control_door.cpp desktop.cpp
            folder_watch.cpp hook_door.cpp inner_door.cpp peer.cpp secrets_door.cpp session_door.cpp socket_audience.cpp
            socket_caller.cpp
            retention.cpp session_report.cpp tokens_door.cpp usage.cpp
    PUBLIC gatehouse::audit_reader gatehouse::clients gatehouse::forward gatehouse::gateway gatehouse::guard gatehouse::hooks
           gatehouse::net)
