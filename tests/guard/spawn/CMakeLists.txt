gatehouse_tests(spawn
    SOURCES handover_test.cpp spoke_bed.cpp spoke_life_test.cpp
    LINKS gatehouse::testbed)
