#include "sandbox/files/operations.h"
#include "sandbox/os/files.h"

#include <csignal>

// Does one file tool's work inside a sandbox. sandbox/files/request.h describes its input and output.
int main() {
    using namespace gatehouse;
    constexpr std::size_t kMaxInputBytes = 128 * 1024 * 1024;
    // A limit on file size must fail a write, which is then undone, and not end the program halfway.
    std::signal(SIGXFSZ, SIG_IGN);
    const auto request = readAll(STDIN_FILENO, kMaxInputBytes);
    const json::object reply =
        request ? sandbox::files::answer(*request)
                : json::object{{"error", "cannot take the request: " + request.error().message},
                               {"errno", request.error().code}};
    return writeAll(STDOUT_FILENO, json::serialize(reply)) ? 0 : 1;
}
