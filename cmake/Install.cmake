# What `cmake --install` puts beside the programs. docs/reference/installing.md lists it.

set(resources ${PROJECT_SOURCE_DIR}/resources)
set(gatehouse_package gatehouse-server)
if(GATEHOUSE_CONSOLE)
    set(gatehouse_package gatehouse)
endif()

install(SCRIPT cmake/FillTemplate.cmake)
function(gatehouse_install_filled template destination)
    install(CODE "gatehouse_fill([[${resources}/${template}]] \"${destination}\")")
endfunction()

gatehouse_install_filled(system/gatehouse.service.in "\${unit_folder}/gatehouse.service")
gatehouse_install_filled(system/gatehouse-worker.apparmor.in share/gatehouse/apparmor/gatehouse-worker)
install(FILES ${resources}/completion/gatehouse.bash DESTINATION share/bash-completion/completions RENAME gatehouse)
install(FILES ${resources}/completion/_gatehouse DESTINATION share/zsh/site-functions)
install(FILES README.md DESTINATION share/doc/${gatehouse_package})
install(DIRECTORY docs DESTINATION share/doc/${gatehouse_package})

set(man_page ${PROJECT_BINARY_DIR}/gatehouse.1)
add_custom_command(OUTPUT ${man_page}
    COMMAND ${resources}/manual/write-page $<TARGET_FILE:gatehouse> ${gatehouse_package} ${man_page}
    DEPENDS gatehouse gatehouse-admin ${resources}/manual/write-page ${resources}/manual/gatehouse.1.in
    VERBATIM)
add_custom_target(man-page ALL DEPENDS ${man_page})
install(FILES ${man_page} DESTINATION share/man/man1)

if(GATEHOUSE_CONSOLE)
    gatehouse_install_filled(desktop/gatehouse.desktop.in share/applications/gatehouse.desktop)
    install(FILES ${resources}/desktop/gatehouse.svg DESTINATION share/icons/hicolor/scalable/apps)
    install(FILES ${resources}/desktop/gatehouse.metainfo.xml DESTINATION share/metainfo)
    install(FILES ${resources}/manual/gatehouse-console.1 DESTINATION share/man/man1)
endif()
