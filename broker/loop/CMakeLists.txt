gatehouse_library(loop
    SOURCES loop.cpp waiting.cpp
    PUBLIC gatehouse::protocol Threads::Threads)
