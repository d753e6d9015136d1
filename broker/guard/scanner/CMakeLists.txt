# The rules are part of the program. A file may use the terms of those before it.
set(rule_files "")
foreach(name terms languages instructions markers calls hidden requests)
    set(path ${PROJECT_SOURCE_DIR}/resources/scanner/${name}.toml)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} text)
    string(APPEND rule_files "{\"${name}.toml\", R\"toml(${text})toml\"sv},\n")
endforeach()
configure_file(built_in.cpp.in built_in.cpp @ONLY)

gatehouse_library(scanner
    SOURCES
        # From bytes to words
        encodings.cpp escapes.cpp invisible.cpp letters.cpp plain_text.cpp words.cpp
        # Rules
        ${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp phrase_matching.cpp phrases.cpp rules.cpp
        scanner.cpp search.cpp signs.cpp
    PUBLIC gatehouse::protocol
    PRIVATE gatehouse::policy PkgConfig::re2 PkgConfig::utf8proc)
