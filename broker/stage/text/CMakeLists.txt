gatehouse_library(text
    SOURCES checkout.cpp ignores.cpp link_search.cpp patch.cpp patterns.cpp risk_table.cpp risks.cpp sorter.cpp
    PUBLIC gatehouse::tree
    PRIVATE PkgConfig::git2)
