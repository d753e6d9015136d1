# Shell scripts, since what they try is other programs. clean-system.sh is run by hand (docs/reference/installing.md).
add_test(NAME package.Installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed.sh ${PROJECT_BINARY_DIR} Installed)
add_test(NAME package.Validators COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed.sh ${PROJECT_BINARY_DIR} Validators)
add_test(NAME package.Deb COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/deb.sh ${PROJECT_BINARY_DIR})
set_tests_properties(package.Installed package.Validators package.Deb PROPERTIES TIMEOUT 600)
set_tests_properties(package.Validators package.Deb PROPERTIES LABELS slow)
