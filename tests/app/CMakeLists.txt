gatehouse_tests(screen SOURCES screen_test.cpp ${PROJECT_SOURCE_DIR}/app/gatehouse/run_screen.cpp)
