gatehouse_library(review
    SOURCES apply.cpp choice.cpp diff.cpp discard.cpp prospect.cpp survey.cpp rescue.cpp undo.cpp upkeep.cpp
    PUBLIC gatehouse::policy gatehouse::stage)
