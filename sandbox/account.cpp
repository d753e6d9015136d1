#include "sandbox/account.h"

#include "sandbox/os/user.h"

#include <sys/stat.h>
#include <unistd.h>

namespace gatehouse::sandbox {

bool isMachineRoot() {
    struct stat procRoot{}; // always belongs to the machine's root
    return ::stat("/proc", &procRoot) != 0 ? ::geteuid() == 0 : procRoot.st_uid == ::geteuid();
}

Account sandboxAccount(const std::string& home) {
    const auto user = lookUpOwnUser();
    const bool standsIn = isMachineRoot();
    return {.name = user ? user->name : "user",
            .home = home,
            .uid = standsIn ? kStandInId : ::geteuid(),
            .gid = standsIn ? kStandInId : ::getegid()};
}

} // namespace gatehouse::sandbox
