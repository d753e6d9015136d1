#pragma once

#include <optional>
#include <string>

namespace gatehouse {

struct UserEntry {
    std::string name;
    std::string home;
};

/// What the user database has for this process's user. In a container it may have nothing.
std::optional<UserEntry> lookUpOwnUser();

} // namespace gatehouse
