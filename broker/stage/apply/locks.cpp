#include "broker/stage/apply/locks.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <thread>

namespace gatehouse::stage::apply {
namespace {

/// An editor's `git status` holds index.lock for a few milliseconds at a time.
constexpr int kLockAttempts = 25;
constexpr std::chrono::milliseconds kLockPause(20);

/// A lock is written under this name first, so that it never exists without its tag.
std::string draftOfLock(const std::string& lock, const std::string& tag) {
    return joinPath(parentOf(lock), fmt::format(".gatehouse-{}-lock", tag));
}

Result<> takeLock(Disk& disk, const std::string& lock, const std::string& tag) {
    const std::string draft = draftOfLock(lock, tag);
    const auto written = disk.changeAt(draft, [&](const Fd& folder, const std::string& name) -> Result<> {
        const Fd file = TRY(openBeneath(folder, name, O_WRONLY | O_CREAT | O_EXCL, 0644));
        TRY(writeAll(file.get(), tag));
        return check(::fdatasync(file.get()), "save", lock);
    });
    // Nobody holds a lock in a folder that is not there, and whoever makes that folder first stops the
    // commit.
    if (!written) return written.error().code == ENOENT ? Result<>() : written;
    for (int attempt = 0; attempt < kLockAttempts; ++attempt) {
        auto taken = disk.move(draft, lock);
        if (taken || taken.error().code != EEXIST) return taken;
        std::this_thread::sleep_for(kLockPause);
    }
    return Failure(Error{fmt::format("another program holds {}; try again when it has finished, or remove "
                                     "that file if none is running",
                                     lock),
                         Fault::Refused, EBUSY});
}

} // namespace

Result<> takeLocks(Disk& disk, const std::vector<std::string>& locks, const std::string& tag) {
    for (const std::string& lock : locks)
        TRY(takeLock(disk, lock, tag));
    return {};
}

Result<> releaseLocks(Disk& disk, const std::vector<std::string>& locks, const std::string& tag) {
    for (const std::string& lock : locks) {
        TRY(disk.remove(draftOfLock(lock, tag)));
        if (disk.read(lock, tag.size()) == tag) TRY(disk.remove(lock));
    }
    return {};
}

} // namespace gatehouse::stage::apply
