gatehouse_use_moc()
# Beside bin/ and libexec/, so that a test finds the programs as they find each other.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
# Tests gain nothing from optimisation, and it doubles their build time.
set(CMAKE_CXX_FLAGS_RELEASE "")
# Not QTest itself, which reads the folders that each test is given.
gatehouse_precompile(tests
    HEADERS <QAbstractItemModel> <QCborMap> <QCoreApplication> <QDateTime> <QThread> <QUrl> <QUuid> <QVariant>
    LINKS Qt6::Core)

# gatehouse_tests(NAME SOURCES file... [LINKS target...] [PROGRAMS target...] [LABELS label...])
# Builds one program, test-NAME, and gives CTest one test for each GATEHOUSE_TEST(Class) in its sources.
function(gatehouse_tests name)
    cmake_parse_arguments(arg "" "" "SOURCES;LINKS;PROGRAMS;LABELS" ${ARGN})
    add_executable(test-${name} ${arg_SOURCES})
    target_link_libraries(test-${name} PRIVATE gatehouse::test_main ${arg_LINKS})
    gatehouse_use_precompiled(test-${name})
    target_compile_options(test-${name} PRIVATE -fPIC) # as the precompiled headers are; not every Qt asks for it
    if(arg_PROGRAMS)
        add_dependencies(test-${name} ${arg_PROGRAMS})
    endif()
    foreach(source IN LISTS arg_SOURCES)
        file(STRINGS ${source} lines REGEX "^GATEHOUSE_TEST\\(")
        foreach(line IN LISTS lines)
            string(REGEX REPLACE "^GATEHOUSE_TEST\\(([A-Za-z0-9]+)\\).*" "\\1" class "${line}")
            add_test(NAME ${name}.${class} COMMAND test-${name} ${class})
            set_tests_properties(${name}.${class} PROPERTIES TIMEOUT 600 LABELS "${arg_LABELS}")
        endforeach()
    endforeach()
endfunction()

add_subdirectory(support)
add_subdirectory(sandbox)
add_subdirectory(broker)
add_subdirectory(app)
if(GATEHOUSE_CONSOLE)
    add_subdirectory(ui)
endif()
add_subdirectory(e2e)
add_subdirectory(docs)
add_subdirectory(faults)
add_subdirectory(fuzz)
add_subdirectory(guard)
add_subdirectory(host)
add_subdirectory(isolation)
add_subdirectory(package)
add_subdirectory(bench)
