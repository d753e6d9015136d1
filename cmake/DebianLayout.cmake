# Run by CPack on the installed files, before it packs them: where Debian's policy differs from a plain install.

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

file(GLOB pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${pages} COMMAND_ERROR_IS_FATAL ANY)

# Debian's zsh reads site-functions only in /usr/local.
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

configure_file(${CMAKE_CURRENT_LIST_DIR}/../resources/debian/lintian-overrides
               ${share}/lintian/overrides/${CPACK_PACKAGE_NAME} COPYONLY NO_SOURCE_PERMISSIONS)

# Whatever the umask of the one who builds it.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
