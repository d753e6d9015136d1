add_subdirectory(os)
add_subdirectory(host)
add_subdirectory(files)
