#pragma once

#include "broker/policy/remedy.h"
#include "broker/protocol/home.h"

namespace gatehouse::setup {

/// Appends the rule that removes an obstacle to the user's policy, and leaves the rest of the file as it is.
/// It refuses unless that is still the rule `agreedTo`, as policy::Remedy::toml() gave it.
Result<> addRule(const protocol::Home& home, const policy::Subject& subject, const policy::Obstacle& obstacle,
                 std::string_view agreedTo);

} // namespace gatehouse::setup
