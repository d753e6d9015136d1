#pragma once

#include "broker/policy/policy.h"

namespace gatehouse::policy {

/// What a call may run into, and what the amount of each counts.
enum class Limit {
    Processes,
    Timeout, ///< Milliseconds.
    Output,  ///< Bytes.
    Memory,  ///< Bytes.
    Cpu,     ///< Thousandths of a core.
    Disk,    ///< Bytes. None stands for a disk that is nearly full.
    Io,      ///< Bytes in a second.
    Calls,   ///< Calls in an hour.
    Egress   ///< Bytes in an hour.
};
constexpr auto namesOf(Limit) {
    return names("processes", "timeout", "output", "memory", "cpu", "disk", "io", "calls", "egress");
}

/// How often an agent may call where no policy says.
constexpr Rate kUsualCalls{60'000, std::chrono::minutes(1)};

/// The amount of one of the limits that Quotas has, if it is set.
std::optional<std::int64_t> amountIn(const Quotas& quotas, Limit limit);

/// Such an amount as a policy would write it, without quotes.
std::string formatAmount(Limit limit, std::int64_t amount);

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
