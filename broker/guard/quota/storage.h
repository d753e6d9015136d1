#pragma once

#include "broker/guard/quota/account.h"

// The disk quota. Counting walks the files, so it is done only when cheap signs say that they may be too
// many.
namespace gatehouse::guard::quota {

struct DiskSpace {
    std::int64_t free = 0;
    std::int64_t size = 0;
};

/// Of the file system that holds stages and private homes.
DiskSpace spaceOf(const protocol::Home& home);

/// Asks once for a way to measure the session's /tmp. Requires the call's view.
void borrowStorage(Tenant& tenant, const Call& call);

/// At the last count.
bool isOverDiskLimit(const Account& account);

/// Takes in the cheap signs. Requires that limit.
bool isCountDue(Account& account, const protocol::Home& home);

/// Counts, and ends the command that has taken the account past its limit. That may be `finished`.
Task<> countFiles(Account& account, RunningCommands& commands, mediation::Services& services, Call* finished);

} // namespace gatehouse::guard::quota
