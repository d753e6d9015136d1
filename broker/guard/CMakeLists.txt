add_subdirectory(scanner)

gatehouse_library(guard SOURCES guards.cpp PUBLIC gatehouse::attest_live gatehouse::net gatehouse::scanner)

# Each adds its sources to that one target, so that a release build reads the broker's headers once.
add_subdirectory(baseline)
add_subdirectory(flow)
add_subdirectory(quota)
add_subdirectory(screen)
add_subdirectory(token)
