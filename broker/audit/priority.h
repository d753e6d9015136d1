#pragma once

#include <sched.h>
#include <unistd.h>

#include <future>

namespace gatehouse::audit {

/// Does long work on a thread that gives way to live calls, and waits for it. The caller's own priority
/// stays, since it could not be raised again and a broker that it starts would inherit it.
template <typename Work>
auto atLowPriority(const Work& work) {
    // A tenth of a busy core. The idle class would get next to nothing for as long as a build runs.
    constexpr int kNiceness = 10;
    const auto lowered = [&] {
        const sched_param none{};
        if (::sched_getscheduler(0) == SCHED_OTHER) ::sched_setscheduler(0, SCHED_BATCH, &none);
        std::ignore = ::nice(kNiceness); // on Linux, of this thread alone
        return work();
    };
    return std::async(std::launch::async, lowered).get();
}

} // namespace gatehouse::audit
