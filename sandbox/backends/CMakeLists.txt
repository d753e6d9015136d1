gatehouse_library(backends SOURCES backend.cpp engine_root.cpp PUBLIC gatehouse::sandbox)
add_subdirectory(gvisor)
add_subdirectory(microvm)
