gatehouse_library(server
    SOURCES agent_door.cpp broker.cpp changes_door.cpp connection.cpp control_door.cpp desktop.cpp
            folder_watch.cpp peer.cpp
    PUBLIC gatehouse::mediation)
