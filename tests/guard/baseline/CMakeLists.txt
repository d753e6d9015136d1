gatehouse_tests(baseline
    SOURCES baseline_test.cpp calibration_test.cpp habits_test.cpp ordinary_work.cpp
    LINKS gatehouse::guard gatehouse::testbed rapidcheck)
