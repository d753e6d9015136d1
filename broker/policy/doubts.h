#pragma once

#include "broker/policy/mistake.h"
#include "broker/protocol/home.h"

#include <vector>

// What is valid in a policy, but most likely not what was meant. A name may hold any character, so none of
// this is an error; yet a deny that never matches would otherwise go unnoticed.
namespace gatehouse::policy {

struct Doubt {
    std::string file;
    Position at;
    std::string message;

    /// "FILE:LINE:COLUMN: warning: MESSAGE"
    std::string line() const;
};

/// In the file's order. None for a pipe, which cannot be read twice, or for what is not TOML.
std::vector<Doubt> doubtsAbout(const std::string& file);

/// About the user's policy, and then the administrator's.
std::vector<Doubt> doubtsAbout(const protocol::Home& home);

} // namespace gatehouse::policy
