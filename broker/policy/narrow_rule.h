#pragma once

#include "broker/policy/rule.h"

// A rule for one target, one agent and one workspace. An agent chose the target, so it must stay a name:
// neither TOML nor a pattern.
namespace gatehouse::policy {

struct NarrowRule {
    std::vector<std::string> lines; ///< Of its [[rules]] table.
    Rule rule;                      ///< What they are read as, if no link lies on the way to a path.
};

/// Nothing if no pattern can spell one of the names exactly. Paths in `userHome`, if that is known, start
/// with ~.
std::optional<NarrowRule> narrowRule(const Subject& subject, Capability capability, const std::string& target,
                                     Decision decision, std::string_view userHome);

/// A TOML string, with an escape for whatever would not show as itself. Requires UTF-8.
std::string tomlString(std::string_view text);

/// Bare if it can be.
std::string tomlKey(std::string_view name);

} // namespace gatehouse::policy
