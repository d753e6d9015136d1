add_subdirectory(os)
add_subdirectory(host)
add_subdirectory(files)

# The broker's handles on its workers. worker/ is the other end.
gatehouse_library(sandbox
    SOURCES account.cpp cgroup.cpp engine.cpp engine_spec.cpp kernel.cpp launcher.cpp line.cpp overlay.cpp
            restraint.cpp sighting.cpp spec.cpp usage.cpp worker_link.cpp
    PUBLIC gatehouse::os)
add_subdirectory(worker)
add_subdirectory(backends)
add_subdirectory(guest)
