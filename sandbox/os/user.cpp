#include "sandbox/os/user.h"

#include <pwd.h>
#include <unistd.h>

namespace gatehouse {

std::optional<UserEntry> lookUpOwnUser() {
    passwd entry{};
    passwd* found = nullptr;
    char buffer[4096];
    ::getpwuid_r(::geteuid(), &entry, buffer, sizeof buffer, &found);
    if (!found) return std::nullopt;
    return UserEntry{found->pw_name, found->pw_dir};
}

} // namespace gatehouse
