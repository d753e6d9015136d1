#pragma once

#include "sandbox/spec.h"

// For a worker that waits for a command, and inherits its orphans.
namespace gatehouse::sandbox {

/// Readable when a child has ended or stopped.
Result<Fd> watchChildren();

struct CommandNews {
    std::optional<int> exitCode;
    std::optional<int> stoppedBy; ///< A signal.
};

/// Reaps what has ended, orphans too, and says what became of the command.
CommandNews reapChildren(const Fd& childEvents, pid_t command);

/// In all the processes that /proc shows.
std::int64_t countThreads();

/// For a PID 1: kills the others, and reaps them.
void endAllProcesses();

/// Of all that have been reaped.
void addCost(Report& report);

} // namespace gatehouse::sandbox
