gatehouse_tests(mcp SOURCES reading_test.cpp LINKS gatehouse::mcp rapidcheck)
