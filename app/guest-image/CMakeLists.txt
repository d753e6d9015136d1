gatehouse_program(gatehouse-guest-image
    SOURCES initramfs.cpp main.cpp unpack.cpp
    LINKS gatehouse::os PkgConfig::archive)
add_dependencies(gatehouse-guest-image gatehouse-guest-init)
add_dependencies(gatehouse-guest gatehouse-guest-image)
