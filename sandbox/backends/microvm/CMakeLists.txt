target_sources(gatehouse_backends PRIVATE file_servers.cpp image.cpp microvm.cpp qemu.cpp)
