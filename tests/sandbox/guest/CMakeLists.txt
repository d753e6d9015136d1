gatehouse_tests(tunnel SOURCES filter_test.cpp tunnel_test.cpp LINKS gatehouse::guest rapidcheck)
