gatehouse_library(files
    SOURCES content.cpp edit.cpp glob.cpp line_finder.cpp list.cpp operations.cpp read.cpp regular_file.cpp
            replace.cpp search.cpp write.cpp
    PUBLIC gatehouse::os
    PRIVATE PkgConfig::re2 PkgConfig::sodium)
