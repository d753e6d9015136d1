#pragma once

#include "sandbox/engine.h"
#include "sandbox/usage.h"

namespace gatehouse::guard::quota {

struct RunningCommand;

/// A session's second kernel. From outside, its commands cannot be told apart: its engine does all their
/// work.
struct Guest {
    explicit Guest(const sandbox::Engine& engine);

    /// The memory that its commands and its temporary files hold.
    std::int64_t memoryInUse() const;

    /// Takes in what a look found, and shares the memory out: each command has what came between its own
    /// start and the next one's.
    void notice(sandbox::GuestMemory found, const std::vector<RunningCommand*>& oldestFirst);

    const pid_t root;
    const sandbox::EngineSpec spec;

    sandbox::ProcessTree tree;   ///< At the last look.
    sandbox::Traffic traffic;    ///< Likewise.
    sandbox::GuestMemory memory; ///< Likewise.
    std::int64_t leftOver = 0;   ///< Of its memory, what was there before any of its running commands.

    int commands = 0;
    bool isFollowed = false;                          ///< It has had a command ever since the last look.
    std::chrono::steady_clock::time_point freesUntil; ///< It takes a moment to give back what a command held.
};

} // namespace gatehouse::guard::quota
