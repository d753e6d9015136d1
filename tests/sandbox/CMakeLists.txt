add_subdirectory(host)
add_subdirectory(files)
add_subdirectory(guest)
add_subdirectory(microvm)
