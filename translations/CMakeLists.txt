# The console's catalogs, as a resource. The English one has only the plurals.
set(languages de en es ja)

# Qt's own CMake functions for these come in a package that brings all of Qt Designer.
foreach(tool lrelease lupdate)
    find_program(GATEHOUSE_${tool} NAMES ${tool}-qt6 ${tool} NAMES_PER_DIR REQUIRED
                 HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
endforeach()

set(extract ${GATEHOUSE_lupdate} ${PROJECT_SOURCE_DIR}/ui -I ${PROJECT_SOURCE_DIR} -locations none -no-obsolete)
foreach(language IN LISTS languages)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/gatehouse_${language}.ts)
    set(catalog gatehouse_${language}.qm)
    add_custom_command(OUTPUT ${catalog} DEPENDS ${source} VERBATIM
        COMMAND ${GATEHOUSE_lrelease} -silent -nounfinished ${source} -qm ${catalog})
    list(APPEND catalogs ${catalog})
    string(APPEND entries "<file>${catalog}</file>")
    if(language STREQUAL "en")
        list(APPEND updates COMMAND ${extract} -pluralonly -ts ${source})
    else()
        list(APPEND updates COMMAND ${extract} -ts ${source})
    endif()
endforeach()

file(CONFIGURE OUTPUT translations.qrc CONTENT [[<RCC><qresource prefix="/translations">@entries@</qresource></RCC>]])
add_custom_command(OUTPUT qrc_translations.cpp DEPENDS ${catalogs} ${CMAKE_CURRENT_BINARY_DIR}/translations.qrc VERBATIM
    COMMAND Qt6::rcc --name translations translations.qrc --output qrc_translations.cpp)
add_library(gatehouse_translations STATIC ${CMAKE_CURRENT_BINARY_DIR}/qrc_translations.cpp)
add_library(gatehouse::translations ALIAS gatehouse_translations)
target_link_libraries(gatehouse_translations PRIVATE Qt6::Core)
set_target_properties(gatehouse_translations PROPERTIES UNITY_BUILD OFF)

add_custom_target(update-translations ${updates} VERBATIM)
