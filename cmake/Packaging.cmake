# The .deb that `./dev package` builds.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ${gatehouse_package})
set(CPACK_PACKAGE_CONTACT "not named" CACHE STRING "The package's maintainer, as NAME <ADDRESS>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "consent broker and audit console for AI agents")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Gatehouse runs every tool call of an AI agent in a sandbox, asks before
anything leaves it, and keeps a log that can be proved whole. An agent's
writes are staged until they are applied.")
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

# dpkg-shlibdeps finds the libraries that are linked. These are what it cannot see.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(depends ca-certificates)
set(recommends git runsc)
# Not recommended, since installing a kernel changes what the machine boots.
set(suggests "")
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    list(APPEND recommends qemu-system-x86 "virtiofsd | qemu-system-common (<< 1:8)")
    list(APPEND suggests linux-image-cloud-amd64)
endif()
if(GATEHOUSE_CONSOLE)
    list(APPEND depends qt6-qpa-plugins)
    list(APPEND recommends qt6-translations-l10n qt6-wayland)
    list(APPEND suggests gnome-keyring)
    set(CPACK_DEBIAN_PACKAGE_CONFLICTS gatehouse-server)
else()
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "consent broker for AI agents, without the console")
    set(CPACK_DEBIAN_PACKAGE_CONFLICTS gatehouse)
endif()
set(CPACK_DEBIAN_PACKAGE_REPLACES ${CPACK_DEBIAN_PACKAGE_CONFLICTS})
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
list(JOIN recommends ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
list(JOIN suggests ", " CPACK_DEBIAN_PACKAGE_SUGGESTS)

set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${resources}/debian/postinst ${resources}/debian/prerm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/DebianLayout.cmake)
# All is in this one component. Naming it spares install_manifest.txt, by which `cmake --install` is undone.
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} Unspecified /)
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
