gatehouse_library(stage
    SOURCES stage.cpp stages.cpp store.cpp
    PUBLIC gatehouse::loop gatehouse::sandbox
    PRIVATE PkgConfig::sodium)
