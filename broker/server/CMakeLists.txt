gatehouse_library(server
    SOURCES agent_door.cpp broker.cpp changes_door.cpp connection.cpp control_door.cpp desktop.cpp
            folder_watch.cpp inner_door.cpp peer.cpp secrets_door.cpp session_door.cpp socket_audience.cpp
            socket_caller.cpp
    PUBLIC gatehouse::clients gatehouse::net)
