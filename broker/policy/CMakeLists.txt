gatehouse_library(policy
    SOURCES
        # Reading a file
        audit_reader.cpp credential_stores.cpp document.cpp guard_reader.cpp keys.cpp limits_reader.cpp
        load.cpp mistake.cpp network_reader.cpp pattern_reader.cpp remote_reader.cpp rule_reader.cpp server_reader.cpp settings_reader.cpp
        spelling.cpp toml.cpp value.cpp
        # Deciding
        arguments.cpp contents.cpp glob.cpp hours.cpp levels.cpp narrowing.cpp policy.cpp question.cpp rule.cpp
        subject.cpp verdicts.cpp warrant.cpp
        # Telling a person
        doubts.cpp explanation.cpp narrow_rule.cpp obstacle.cpp outline.cpp remedy.cpp
        # What a sandbox sees
        access.cpp file_view.cpp folder_reader.cpp roots.cpp tree_walk.cpp
    PUBLIC gatehouse::protocol
    PRIVATE gatehouse::host PkgConfig::re2 PkgConfig::toml PkgConfig::utf8proc)
