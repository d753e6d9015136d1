#include "app/shared/desktop.h"

#include "broker/protocol/home.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace gatehouse::app {

Result<std::string> findConsole() {
    constexpr std::string_view kInstead =
        "In a terminal, use `gatehouse consent` and `gatehouse log`; `gatehouse --help` lists the rest.";
    std::string path = protocol::programPath(protocol::Program::Console);
    if (::access(path.c_str(), X_OK) != 0)
        return fail("the console is not installed at {}. {}", path, kInstead);
    const auto isSet = [](const char* name) {
        const char* value = std::getenv(name);
        return value && *value;
    };
    if (std::ranges::none_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, isSet))
        return fail("the console needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set. {}",
                    kInstead);
    return path;
}

} // namespace gatehouse::app
