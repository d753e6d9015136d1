#pragma once

#include "broker/policy/policy.h"

namespace gatehouse::policy {

/// What a command may run into. They count processes, milliseconds and bytes.
enum class Limit { Processes, Timeout, Output };
constexpr auto namesOf(Limit) {
    return names("processes", "timeout", "output");
}

/// One thing that a call did not get.
struct Obstacle {
    std::optional<Capability> capability; ///< None for a system call, a limit, or a tool as such.
    std::string target;                   ///< Or the system call's name.
    std::string rule;                     ///< The one that refused it, or that had a person asked.
    std::string reason;                   ///< A sentence.
    std::string tool;                     ///< Of the call.
    std::string resolvedFrom;             ///< With an address: the name that led to it.
    ToolUse use;                          ///< With a server's tool.
    std::int64_t amount = 0;              ///< With a limit: what it was.

    bool isSystemCall() const;
    std::optional<Limit> limit() const;
};

Obstacle refusedSystemCall(std::string name);
Obstacle reachedLimit(Limit limit, std::int64_t amount);

/// A path that a command could not open, since `verdict` denies it or would ask. The reason does not tell
/// whether there is such a file.
Obstacle hiddenPath(Capability capability, std::string path, const Verdict& verdict);

/// What to do about an obstacle on which the user's policy has no say. Nothing if it has one; empty if the
/// obstacle's reason says it all.
std::optional<std::string_view> adviceBeyondPolicy(const Obstacle& obstacle);

} // namespace gatehouse::policy
