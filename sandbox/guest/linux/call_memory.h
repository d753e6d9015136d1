#pragma once

#include "sandbox/os/fd.h"

#include <optional>

// Commands run in cgroups of the guest's, under one limit. Its servers stay outside, so that a lack of memory
// ends none of them.
namespace gatehouse::sandbox::microvm {

/// What commands may use: `limit`, or all that the guest can spare.
std::int64_t memoryForCommands(std::optional<std::int64_t> limit);

/// Mounts the cgroups at `place`, and gives the parent of the calls'.
Result<Fd> limitCommands(const std::string& place, std::int64_t memory);

/// One call's cgroup. Making and removing one is slow, so it goes to another call when this one has ended.
class CallMemory {
public:
    static Result<CallMemory> claim(const Fd& commands);

    /// Moves this process in.
    Result<> join() const;

    /// Whether the kernel has ended a process in it since it was claimed.
    bool ranOut() const { return countKills() > m_earlierKills; }

private:
    std::int64_t countKills() const;

    Fd m_members; ///< Locked.
    Fd m_events;
    std::int64_t m_earlierKills = 0;
};

} // namespace gatehouse::sandbox::microvm
