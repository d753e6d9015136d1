gatehouse_library(os
    SOURCES address.cpp channel.cpp datagram.cpp error.cpp files.cpp json.cpp paths.cpp process.cpp terminal.cpp
            user.cpp
    PUBLIC Boost::json fmt::fmt)
