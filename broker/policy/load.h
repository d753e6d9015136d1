#pragma once

#include "broker/policy/policy.h"
#include "broker/protocol/home.h"

namespace gatehouse::policy {

/// The policy files as they were read. A missing file is empty.
struct Sources {
    std::optional<std::string> user;
    std::optional<std::string> admin;
    bool operator==(const Sources&) const = default;
};

Result<Sources> readSources(const protocol::Home& home);

/// Checks one file by itself, wherever it is. It may be a pipe.
Result<> checkFile(const std::string& path);

/// An error names the file, line and column, and the fix.
Result<std::shared_ptr<const Policy>> load(const Sources& sources, const protocol::Home& home);

} // namespace gatehouse::policy
