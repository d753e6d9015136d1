gatehouse_library(apply
    SOURCES disk.cpp history.cpp journal.cpp locks.cpp spares.cpp survey.cpp swaps.cpp transaction.cpp
    PUBLIC gatehouse::tree)
