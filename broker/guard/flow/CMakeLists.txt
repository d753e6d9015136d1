gatehouse_library(fingerprints
    SOURCES credentials.cpp decoding.cpp fingerprint.cpp identifiers.cpp index.cpp passages.cpp
    PRIVATE gatehouse::os PkgConfig::re2 PkgConfig::sodium PkgConfig::utf8proc)
# Every byte that leaves passes through it, which is too slow to test without optimisation.
target_compile_options(gatehouse_fingerprints PRIVATE $<$<CONFIG:Debug>:-O2>)

target_sources(gatehouse_guard PRIVATE checkpoint.cpp flows.cpp intake.cpp knowledge.cpp leaks.cpp memory.cpp survey.cpp walk.cpp)
target_link_libraries(gatehouse_guard PRIVATE gatehouse::fingerprints)
