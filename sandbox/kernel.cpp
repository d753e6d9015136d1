#include "sandbox/kernel.h"

#include <linux/landlock.h>
#include <sys/syscall.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <charconv>
#include <string_view>

namespace gatehouse::sandbox {

int landlockVersion() {
    const long version = ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    return version < 0 ? 0 : static_cast<int>(version);
}

std::pair<int, int> kernelVersion() {
    utsname machine{};
    std::pair<int, int> version;
    if (::uname(&machine) != 0) return version;
    const std::string_view release = machine.release;
    const char* dot = std::from_chars(release.begin(), release.end(), version.first).ptr;
    if (dot != release.end()) std::from_chars(dot + 1, release.end(), version.second);
    return version;
}

} // namespace gatehouse::sandbox
