gatehouse_library(doctor
    SOURCES doctor.cpp remedies.cpp trial.cpp
    PUBLIC gatehouse::command_line
    PRIVATE gatehouse::audit_delivery gatehouse::grants gatehouse::host gatehouse::policy gatehouse::sandbox)
