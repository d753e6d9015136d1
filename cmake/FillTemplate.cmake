# Read by `cmake --install`. Some files name a program in full, and the prefix may be given as late as that.

get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
string(REGEX REPLACE "/$" "" prefix "${prefix}")

# Each format has its own characters to escape.
string(REPLACE "%" "%%" systemd_prefix "${prefix}")
string(REGEX REPLACE "([\"`$])" [[\\\\\1]] desktop_prefix "${systemd_prefix}")
string(REGEX REPLACE "([][\"*?{}^@])" [[\\\1]] apparmor_worker "${prefix}/libexec/gatehouse/gatehouse-worker")
if(apparmor_worker MATCHES "[ \\]")
    set(apparmor_worker "\"${apparmor_worker}\"")
endif()

# systemd looks in share/ of ~/.local and /usr/local too, but a distribution's units belong in lib/.
set(unit_folder share/systemd/user)
if(prefix STREQUAL "/usr")
    set(unit_folder lib/systemd/user)
endif()

macro(gatehouse_fill template destination)
    message(STATUS "Installing: $ENV{DESTDIR}${prefix}/${destination}")
    configure_file("${template}" "$ENV{DESTDIR}${prefix}/${destination}" @ONLY NO_SOURCE_PERMISSIONS)
    list(APPEND CMAKE_INSTALL_MANIFEST_FILES "${prefix}/${destination}")
endmacro()
