#pragma once

#include "broker/guard/quota/account.h"

namespace gatehouse::guard::quota {

/// What a command has used since the last look: microseconds of CPU, or bytes.
struct Expense {
    RunningCommand* command = nullptr;
    std::int64_t amount = 0;
};

/// Charges the account for CPU or I/O, and pauses the commands that took it into debt until that is paid.
/// Gives the time that may pass until the next look.
Duration throttle(Account& account, Limit limit, const std::vector<Expense>& expenses);

} // namespace gatehouse::guard::quota
