gatehouse_library(log_commands
    SOURCES commands.cpp evidence.cpp export.cpp filters.cpp listing.cpp network.cpp printing.cpp
            proofs.cpp show.cpp wording.cpp
    PUBLIC gatehouse::command_line
    PRIVATE gatehouse::audit_export gatehouse::audit_reader)
