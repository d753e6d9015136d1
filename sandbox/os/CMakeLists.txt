gatehouse_library(os
    SOURCES channel.cpp error.cpp files.cpp json.cpp paths.cpp process.cpp
    PUBLIC Boost::json fmt::fmt)
