# `doctor` prints the very profile that is installed.
set(profile_file ${PROJECT_SOURCE_DIR}/resources/system/gatehouse-worker.apparmor.in)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${profile_file})
file(READ ${profile_file} profile)
configure_file(apparmor_template.h.in apparmor_template.h @ONLY)

gatehouse_library(doctor
    SOURCES doctor.cpp levels.cpp remedies.cpp trial.cpp
    PUBLIC gatehouse::command_line
    PRIVATE gatehouse::audit_delivery gatehouse::audit_writer gatehouse::backends gatehouse::grants gatehouse::host
            gatehouse::policy gatehouse::sandbox)
target_include_directories(gatehouse_doctor PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
