# Objects, since nothing refers to a target: each adds itself.
add_library(fuzz_targets OBJECT
    bundles.cpp frames.cpp gate.cpp globs.cpp settings.cpp signed.cpp target.cpp texts.cpp web.cpp)
set_target_properties(fuzz_targets PROPERTIES AUTOMOC OFF)
target_link_libraries(fuzz_targets PUBLIC
    gatehouse::audit_export gatehouse::audit_writer gatehouse::files gatehouse::policy gatehouse::scanner
    gatehouse::setup OpenSSL::SSL PkgConfig::re2 PkgConfig::sodium resolv)

if(NOT GATEHOUSE_SANITIZE MATCHES fuzzer)
    target_sources(fuzz_targets PRIVATE main.cpp) # for `./dev lint`
    target_link_libraries(fuzz_targets PUBLIC gatehouse::fingerprints gatehouse::gateway gatehouse::guest gatehouse::mcp)
    gatehouse_tests(fuzz SOURCES seeds_test.cpp LINKS fuzz_targets)
    return()
endif()

# The libraries of these would bring the whole broker with them, and double the build.
set(parsers
    broker/attest/sorted_json.cpp broker/attest/statement.cpp broker/gateway/remote/event_stream.cpp
    broker/guard/flow/decoding.cpp broker/mcp/lines.cpp broker/mcp/outline.cpp broker/net/client_hello.cpp
    broker/net/dns.cpp broker/net/fetch/charset.cpp broker/net/fetch/url.cpp broker/net/http/frames.cpp
    broker/net/http/headers.cpp broker/net/http/redactor.cpp broker/net/http/unmasker.cpp
    broker/net/secrets/ssh_messages.cpp sandbox/guest/frames.cpp)
list(TRANSFORM parsers PREPEND ${PROJECT_SOURCE_DIR}/)
add_executable(gatehouse-fuzz main.cpp ${parsers})
set_target_properties(gatehouse-fuzz PROPERTIES AUTOMOC OFF)
target_link_libraries(gatehouse-fuzz PRIVATE fuzz_targets Boost::url PkgConfig::idn2 PkgConfig::utf8proc)
target_link_options(gatehouse-fuzz PRIVATE -fsanitize=fuzzer)
