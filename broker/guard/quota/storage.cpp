#include "broker/guard/quota/storage.h"

#include "broker/stage/store.h"
#include "sandbox/os/files.h"

#include <sys/statvfs.h>

#include <ranges>

namespace gatehouse::guard::quota {
namespace {

constexpr std::int64_t kGrowthWorthCounting = 256 << 10;
constexpr std::int64_t kRoomToDelete = 1 << 20; // that too makes folders in a stage

/// Whose folders count. An empty workspace or server stands for all.
struct Owner {
    std::string agent;
    std::string workspace;
    std::string server;

    bool has(const stage::StageKey& key) const {
        return key.agent == agent && (workspace.empty() || key.workspace == workspace) &&
               (server.empty() || key.folder == "server:" + server);
    }
};

/// What a count goes over, in a form that another thread can have.
struct Holdings {
    std::vector<Owner> owners;
    std::vector<Owner> sharedHomes;
    std::vector<pid_t> processes;
    std::set<pid_t> engines; ///< Their memory files are their guests' memory.
    std::set<dev_t> temporaryDevices;
};

/// Adds up blocks. It follows no link, and opens only folders.
class Tally {
public:
    void addFolder(const Fd& folder, int depth = 0) {
        constexpr int kDeepest = 1024;
        for (const std::string& name : listFolder(folder).value_or(std::vector<std::string>())) {
            struct stat file{};
            if (::fstatat(folder.get(), name.c_str(), &file, AT_SYMLINK_NOFOLLOW) != 0) continue;
            const bool isFolder = S_ISDIR(file.st_mode);
            if (isFolder || file.st_nlink == 1 || m_linked.insert(file.st_ino).second)
                bytes += file.st_blocks * S_BLKSIZE;
            if (!isFolder || depth == kDeepest) continue;
            if (const auto inner = openBeneath(folder, name, O_PATH | O_DIRECTORY))
                addFolder(*inner, depth + 1);
        }
    }

    std::int64_t bytes = 0;

private:
    std::set<ino_t> m_linked;
};

std::int64_t countStored(const protocol::Home& home, const Holdings& holdings) {
    std::set<std::string> folders;
    for (const stage::StoredFolder& stored : stage::storedFolders(home))
        if (std::ranges::any_of(holdings.owners, [&](const Owner& owner) { return owner.has(stored.key); }))
            folders.insert({stored.path + "/upper", stored.path + "/files"});
    for (const Owner& owner : holdings.sharedHomes)
        if (const auto files = stage::openPrivateHome(home, owner.agent, {}, owner.server))
            folders.insert(*files);
    Tally tally;
    for (const std::string& path : folders)
        if (const auto folder = openFile(path, O_PATH | O_DIRECTORY | O_NOFOLLOW)) tally.addFolder(*folder);

    sandbox::NamelessFiles nameless;
    for (const pid_t process : holdings.engines)
        sandbox::addNamelessFiles(process, nameless);
    std::erase_if(nameless, [](const auto& file) { return file.first.first == sandbox::memoryFileDevice(); });
    for (const pid_t process : holdings.processes)
        sandbox::addNamelessFiles(process, nameless);
    for (const auto& [identity, bytes] : nameless)
        if (!holdings.temporaryDevices.contains(identity.first)) tally.bytes += bytes;
    return tally.bytes;
}

void takeStorage(Tenant& tenant) {
    if (!tenant.storageLoan || !waitReadable(tenant.storageLoan->fd(), {})) return;
    auto loan = std::exchange(tenant.storageLoan, std::nullopt)->receive();
    if (!loan || loan->descriptors.empty()) return;
    // The last to close it frees all its files.
    tenant.storage = tenant.session.services.loop.shareBlocking(
        std::make_unique<Fd>(std::move(loan->descriptors.front())));
}

std::int64_t temporaryBytes(const Account& account) {
    std::int64_t bytes = 0;
    for (Tenant* tenant : account.tenants) {
        takeStorage(*tenant);
        if (struct statvfs space{}; tenant->storage && ::fstatvfs(tenant->storage->get(), &space) == 0)
            bytes += static_cast<std::int64_t>((space.f_blocks - space.f_bfree) * space.f_frsize);
    }
    return bytes;
}

Holdings holdingsOf(const Account& account, const RunningCommands& commands) {
    Holdings holdings{.owners = {{account.agent, {}, account.server}}};
    for (const Tenant* tenant : account.tenants) {
        const policy::Subject& subject = tenant->session.subject();
        if (subject.agent != account.agent) holdings.owners.push_back({subject.agent, subject.workspace});
        if (tenant->hasSharedHome) holdings.sharedHomes.push_back({subject.agent, {}, subject.server});
        if (!tenant->storage) continue;
        if (const auto status = statusOf(*tenant->storage)) holdings.temporaryDevices.insert(status->st_dev);
    }
    for (const RunningCommand& command : commands | std::views::values) {
        if (!command.countsToward(account)) continue;
        std::ranges::transform(command.tree.members, std::back_inserter(holdings.processes),
                               &sandbox::ProcessFacts::id);
        if (!command.guest) continue;
        for (const sandbox::ProcessFacts& process : command.guest->tree.members)
            if (process.state != 't') holdings.engines.insert(process.id);
    }
    return holdings;
}

bool awaitsOwnCount(const Account& account) {
    return std::ranges::any_of(account.tenants, [](const Tenant* each) { return !each->uncounted.empty(); });
}

/// The one that wrote most. Space can be taken without writing, and then it is the one that came last.
/// None, if that may be one whose own count is still to come.
Call* findFiller(const Account& account, RunningCommands& commands, std::int64_t growth, Call* finished) {
    RunningCommand* busiest = nullptr;
    RunningCommand* newest = nullptr;
    for (RunningCommand& command : commands | std::views::values) {
        if (!command.countsToward(account) || !command.call.mayWrite) continue;
        if (!busiest || command.writtenSinceCount > busiest->writtenSinceCount) busiest = &command;
        if (!newest || command.started > newest->started) newest = &command;
    }
    if (busiest && busiest->writtenSinceCount > growth / 4) return &busiest->call;
    return finished || !newest || awaitsOwnCount(account) ? finished : &newest->call;
}

/// Until such a one has gone, what it still writes would be blamed on another.
bool isEndingFiller(const Account& account, const RunningCommands& commands) {
    return std::ranges::any_of(commands | std::views::values, [&](const RunningCommand& command) {
        return command.countsToward(account) && command.call.stopped &&
               command.call.measures.limits.contains(nameOf(Limit::Disk));
    });
}

void judgeCount(Account& account, std::int64_t total, RunningCommands& commands, Call* finished) {
    Footprint& disk = account.disk;
    Call* filler = findFiller(account, commands, total - disk.counted.value_or(total), finished);
    if (total > disk.tolerated && !filler && awaitsOwnCount(account)) {
        disk.stale = {};
        return;
    }
    disk.counted = total;
    if (!isOverDiskLimit(account)) {
        disk.tolerated = account.quotas.disk.value_or(Footprint::kAnything);
    } else if (total <= disk.tolerated) {
        if (!isEndingFiller(account, commands))
            disk.tolerated = std::min(disk.tolerated, total + kRoomToDelete);
    } else if (filler && filler != finished) {
        policy::Obstacle obstacle = policy::reachedLimit(Limit::Disk, *account.quotas.disk);
        obstacle.reason.insert(0, "It was ended. ");
        endAtLimit(*filler, account, obstacle);
        disk.tolerated = Footprint::kAnything;
    } else {
        if (filler) reportLimit(*filler, account, Limit::Disk);
        disk.tolerated = total + kRoomToDelete;
    }
    for (RunningCommand& command : commands | std::views::values)
        if (command.countsToward(account)) command.writtenSinceCount = 0;
}

} // namespace

DiskSpace spaceOf(const protocol::Home& home) {
    struct statvfs space{};
    if (::statvfs(home.state.c_str(), &space) != 0) return {};
    return {static_cast<std::int64_t>(space.f_bavail * space.f_frsize),
            static_cast<std::int64_t>(space.f_blocks * space.f_frsize)};
}

void borrowStorage(Tenant& tenant, const Call& call) {
    if (tenant.storage || tenant.storageLoan) return;
    if (auto loan = call.view->launcher().prepareStorage()) tenant.storageLoan = std::move(*loan);
}

bool isOverDiskLimit(const Account& account) {
    return account.quotas.disk && account.disk.counted > account.quotas.disk;
}

bool isCountDue(Account& account, const protocol::Home& home) {
    Footprint& disk = account.disk;
    const std::int64_t free = spaceOf(home).free;
    const std::int64_t temporary = temporaryBytes(account);
    disk.growth += std::max<std::int64_t>(std::exchange(disk.lastFree, free) - free, 0) +
                   std::max<std::int64_t>(temporary - std::exchange(disk.lastTemporary, temporary), 0);
    if (!disk.counted || Clock::now() > disk.stale) return true;
    return disk.growth >= kGrowthWorthCounting && *disk.counted + disk.growth > *account.quotas.disk;
}

Task<> countFiles(Account& account, RunningCommands& commands, mediation::Services& services,
                  Call* finished) {
    // Space that another program frees hides as much growth, so no count is trusted for ever.
    constexpr Clock::duration kTrustedAtLeast = std::chrono::seconds(5);
    constexpr int kRestPerCount = 100;
    const auto turn = co_await account.counting.enter();
    const auto began = Clock::now();
    Footprint& disk = account.disk;
    disk.growth = 0;
    disk.lastFree = spaceOf(services.home).free;
    disk.lastTemporary = temporaryBytes(account);
    const std::int64_t temporary = disk.lastTemporary;
    const Holdings holdings = holdingsOf(account, commands);
    const auto stored = co_await services.loop.offload([&] { return countStored(services.home, holdings); });
    disk.stale = Clock::now() + std::max(kTrustedAtLeast, kRestPerCount * (Clock::now() - began));
    judgeCount(account, stored + temporary, commands, finished);
}

} // namespace gatehouse::guard::quota
