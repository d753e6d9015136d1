#include "sandbox/guest/linux/call_memory.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <sys/file.h>
#include <sys/mount.h>
#include <sys/sysinfo.h>

#include <charconv>

namespace gatehouse::sandbox::microvm {

std::int64_t memoryForCommands(std::optional<std::int64_t> limit) {
    constexpr std::int64_t kForServers = 32 << 20;
    const std::int64_t spare = ::get_avphys_pages() * ::getpagesize() - kForServers;
    return std::min(limit.value_or(spare), spare);
}

Result<Fd> limitCommands(const std::string& place, std::int64_t memory) {
    TRY(makePrivateFolders(place));
    // Without that option, from Linux 6.0, each move waits for all processors.
    if (::mount("cgroup", place.c_str(), "cgroup2", 0, "favordynmods") != 0)
        TRY(check(::mount("cgroup", place.c_str(), "cgroup2", 0, nullptr), "mount the guest's cgroups"));
    TRY(makePrivateFolders(joinPath(place, "commands")));
    const std::pair<const char*, std::string> settings[] = {{"cgroup.subtree_control", "+memory"},
                                                            {"commands/cgroup.subtree_control", "+memory"},
                                                            {"commands/memory.max", std::to_string(memory)}};
    for (const auto& [file, text] : settings)
        TRY(writeAll(TRY(openFile(joinPath(place, file), O_WRONLY)).get(), text));
    return openFile(joinPath(place, "commands"), O_PATH);
}

Result<CallMemory> CallMemory::claim(const Fd& commands) {
    for (int number = 0;; ++number) {
        const std::string name = std::to_string(number);
        ::mkdirat(commands.get(), name.c_str(), 0700);
        CallMemory memory;
        memory.m_members = TRY(openBeneath(commands, name + "/cgroup.procs", O_WRONLY));
        if (::flock(memory.m_members.get(), LOCK_EX | LOCK_NB) != 0) {
            if (errno == EWOULDBLOCK) continue;
            return systemError("claim a cgroup");
        }
        memory.m_events = TRY(openBeneath(commands, name + "/memory.events", O_RDONLY));
        memory.m_earlierKills = memory.countKills();
        return memory;
    }
}

Result<> CallMemory::join() const {
    return check(::write(m_members.get(), "0", 1), "join the call's cgroup");
}

std::int64_t CallMemory::countKills() const {
    constexpr std::string_view kField = "\noom_kill ";
    char buffer[256];
    const std::string_view events(
        buffer, static_cast<std::size_t>(std::max(0L, ::pread(m_events.get(), buffer, sizeof buffer, 0))));
    std::int64_t kills = 0;
    if (const std::size_t at = events.find(kField); at != std::string_view::npos)
        std::from_chars(events.begin() + at + kField.size(), events.end(), kills);
    return kills;
}

} // namespace gatehouse::sandbox::microvm
