gatehouse_library(policy_commands
    SOURCES check.cpp commands.cpp explain.cpp
    PUBLIC gatehouse::command_line
    PRIVATE gatehouse::policy gatehouse::scanner)
