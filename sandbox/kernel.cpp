#include "sandbox/kernel.h"

#include <linux/landlock.h>
#include <sys/syscall.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <cstdio>

namespace gatehouse::sandbox {

int landlockVersion() {
    const long version = ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    return version < 0 ? 0 : static_cast<int>(version);
}

std::pair<int, int> kernelVersion() {
    utsname machine{};
    std::pair<int, int> version;
    if (::uname(&machine) == 0) std::sscanf(machine.release, "%d.%d", &version.first, &version.second);
    return version;
}

} // namespace gatehouse::sandbox
