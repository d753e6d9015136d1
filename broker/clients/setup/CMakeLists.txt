gatehouse_library(setup
    SOURCES
        # Editing a text
        brackets.cpp document.cpp reading.cpp scanner.cpp toml_lines.cpp
        # Changing files, and changing them back
        change_set.cpp draft.cpp new_rule.cpp record.cpp report.cpp writing.cpp
        # Moving servers
        credentials.cpp entries.cpp move.cpp moving.cpp readables.cpp secrets.cpp variables.cpp
        # The clients
        connect.cpp layout.cpp settings.cpp
    PUBLIC gatehouse::clients
    PRIVATE gatehouse::codex_trust gatehouse::host gatehouse::policy gatehouse::text PkgConfig::re2 PkgConfig::toml)
