#include "sandbox/account.h"

#include <pwd.h>
#include <sys/stat.h>

namespace gatehouse::sandbox {

bool isMachineRoot() {
    struct stat procRoot{}; // always belongs to the machine's root
    return ::stat("/proc", &procRoot) != 0 ? ::geteuid() == 0 : procRoot.st_uid == ::geteuid();
}

Account sandboxAccount(const std::string& home) {
    passwd entry{};
    passwd* found = nullptr;
    char buffer[4096];
    ::getpwuid_r(::geteuid(), &entry, buffer, sizeof buffer, &found);
    const bool standsIn = isMachineRoot();
    return {.name = found ? found->pw_name : "user",
            .home = home,
            .uid = standsIn ? kStandInId : ::geteuid(),
            .gid = standsIn ? kStandInId : ::getegid()};
}

} // namespace gatehouse::sandbox
