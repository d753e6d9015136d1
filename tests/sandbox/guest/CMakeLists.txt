gatehouse_tests(tunnel SOURCES tunnel_test.cpp LINKS gatehouse::guest rapidcheck)
