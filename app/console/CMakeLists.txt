gatehouse_program(gatehouse-console ON_PATH
    SOURCES main.cpp
    LINKS gatehouse::app_shared gatehouse::ui_window)

set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
install(FILES ${desktop}/gatehouse.svg DESTINATION share/icons/hicolor/scalable/apps)
# The launcher names the program in full, and the prefix may be given as late as `cmake --install`.
install(CODE "
    get_filename_component(prefix \"\${CMAKE_INSTALL_PREFIX}/\" ABSOLUTE)
    configure_file([[${desktop}/gatehouse.desktop.in]]
                   \"\$ENV{DESTDIR}\${prefix}/share/applications/gatehouse.desktop\" @ONLY)
    list(APPEND CMAKE_INSTALL_MANIFEST_FILES \"\${prefix}/share/applications/gatehouse.desktop\")")
