gatehouse_library(host
    SOURCES environment.cpp git.cpp git_settings.cpp ini_settings.cpp layouts.cpp probe.cpp settings.cpp
            system.cpp toml_settings.cpp toolchains.cpp
    PUBLIC gatehouse::os
    PRIVATE PkgConfig::toml)
