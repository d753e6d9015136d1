gatehouse_library(doctor
    SOURCES doctor.cpp levels.cpp remedies.cpp trial.cpp
    PUBLIC gatehouse::command_line
    PRIVATE gatehouse::audit_delivery gatehouse::backends gatehouse::grants gatehouse::host gatehouse::policy
            gatehouse::sandbox)
