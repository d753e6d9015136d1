gatehouse_tests(wire
    SOURCES egress_test.cpp held_bytes_test.cpp unmasker_test.cpp ../../e2e/gate/gate_bed.cpp
    LINKS gatehouse::net gatehouse::testbed rapidcheck)
