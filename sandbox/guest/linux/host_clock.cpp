#include "sandbox/guest/linux/host_clock.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <chrono>

namespace gatehouse::sandbox::microvm {

void followHostClock(const Fd& liveShare) {
    using namespace std::chrono;
    // Files are stamped with the time of the last tick. Being ahead is the safer error, since make complains
    // of files from the future.
    constexpr milliseconds kTick(10);
    const auto before = system_clock::now().time_since_epoch();
    struct statx touched{};
    if (::futimens(liveShare.get(), nullptr) != 0 ||
        ::statx(liveShare.get(), "", AT_EMPTY_PATH | AT_STATX_DONT_SYNC, STATX_ATIME, &touched) != 0)
        return;
    const auto stamp = seconds(touched.stx_atime.tv_sec) + nanoseconds(touched.stx_atime.tv_nsec);
    if (system_clock::now().time_since_epoch() >= stamp && before <= stamp + 5 * kTick) return;
    const auto now = stamp + kTick;
    const timespec setting{floor<seconds>(now).count(), (now % seconds(1)).count()};
    ::clock_settime(CLOCK_REALTIME, &setting);
}

} // namespace gatehouse::sandbox::microvm
