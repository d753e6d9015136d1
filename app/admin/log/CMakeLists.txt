gatehouse_library(log_commands
    SOURCES blind_spots.cpp indexing.cpp progress_line.cpp
            commands.cpp erase.cpp evidence.cpp export.cpp filters.cpp listing.cpp network.cpp printing.cpp
            proofs.cpp recover.cpp show.cpp show_guards.cpp show_reasons.cpp show_text.cpp wording.cpp
    PUBLIC gatehouse::command_line
    PRIVATE gatehouse::audit_blind_spots gatehouse::audit_diagnosis gatehouse::audit_export gatehouse::audit_reader
            gatehouse::audit_recovery)
