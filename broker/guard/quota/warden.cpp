#include "broker/guard/quota/warden.h"

#include "broker/guard/quota/storage.h"
#include "broker/guard/quota/throttle.h"

#include <ranges>

namespace gatehouse::guard::quota {
namespace {

constexpr Duration kFirstLook(50);
constexpr Duration kBusyLook(20);
constexpr Duration kIdleLook(100);
constexpr Duration kRareLook(1000);

/// How soon so much could be used up, at 4 GB a second.
Duration timeToFill(std::int64_t room) {
    return std::min(Duration(room / 4'000'000), kRareLook);
}

std::vector<RunningCommand*> commandsOf(const Account& account, RunningCommands& all) {
    std::vector<RunningCommand*> found;
    for (RunningCommand& command : all | std::views::values)
        if (command.countsToward(account) && !command.call.stopped) found.push_back(&command);
    return found;
}

bool isLeftToKernel(const Account& account, const std::vector<RunningCommand*>& commands, Limit limit) {
    return std::ranges::all_of(commands, [&](const RunningCommand* command) {
        return command->encloser == &account && command->enclosedLimits.contains(limit);
    });
}

std::int64_t sumOver(const std::vector<RunningCommand*>& commands,
                     std::int64_t sandbox::ProcessTree::* part) {
    std::int64_t sum = 0;
    for (const RunningCommand* command : commands)
        sum += command->tree.*part;
    return sum;
}

std::set<const Guest*> guestsOf(const std::vector<RunningCommand*>& commands) {
    std::set<const Guest*> guests;
    for (const RunningCommand* command : commands)
        if (command->guest) guests.insert(command->guest.get());
    return guests;
}

/// At least what they hold, and cheap to know.
std::int64_t residentIn(const std::vector<RunningCommand*>& commands) {
    std::int64_t bytes = sumOver(commands, &sandbox::ProcessTree::resident);
    for (const Guest* guest : guestsOf(commands))
        bytes += guest->memoryInUse();
    return bytes;
}

/// What earlier commands have left in guests, as in /tmp. It never takes the room that deleting it needs.
std::int64_t leftOverIn(const std::vector<RunningCommand*>& commands, std::int64_t limit) {
    constexpr std::int64_t kRoomToTidy = 16 << 20;
    std::int64_t bytes = 0;
    for (const Guest* guest : guestsOf(commands))
        if (Clock::now() >= guest->freesUntil) bytes += guest->leftOver;
    return std::min(bytes, limit - std::min(kRoomToTidy, limit));
}

void enterGuest(RunningCommand& command, const sandbox::Engine& engine) {
    std::shared_ptr<Guest>& guest = command.tenant.guest;
    if (!guest || guest->root != sandbox::idBehind(engine.supervisor().get()))
        guest = std::make_shared<Guest>(engine);
    command.guest = guest;
    ++guest->commands;
    guest->memory.lent = sandbox::bytesInFiles(guest->memory.files);
    command.guestMemoryBefore = guest->memoryInUse();
}

void leaveGuest(const RunningCommand& command) {
    constexpr Duration kTimeToFree(300);
    if (--command.guest->commands == 0) command.guest->isFollowed = false;
    if (command.call.measures.limits.contains(nameOf(Limit::Memory)))
        command.guest->freesUntil = Clock::now() + kTimeToFree;
}

/// Within one session the kernel refuses the fork, which is gentler.
void holdToProcesses(Account& account, const std::vector<RunningCommand*>& commands) {
    if (!account.processes || isLeftToKernel(account, commands, Limit::Processes) ||
        sumOver(commands, &sandbox::ProcessTree::threads) <= *account.processes)
        return;
    const auto isOfOneSession = [&](const RunningCommand* command) {
        return &command->tenant == &commands.front()->tenant &&
               command->tenant.accounts.front().get() == &account;
    };
    if (std::ranges::all_of(commands, isOfOneSession)) return;
    policy::Obstacle obstacle = policy::reachedLimit(Limit::Processes, *account.processes);
    obstacle.reason =
        fmt::format("It was ended because the agent's commands together passed their limit of {} "
                    "processes and threads.",
                    *account.processes);
    const auto threads = [](const RunningCommand* command) { return command->tree.threads; };
    endAtLimit(std::ranges::max(commands, {}, threads)->call, account, obstacle);
}

/// A sum falls when an orphan ends.
sandbox::Traffic trafficSince(const sandbox::Traffic& before, const sandbox::Traffic& now) {
    const auto rise = [&](std::int64_t sandbox::Traffic::* part) {
        return std::max<std::int64_t>(now.*part - before.*part, 0);
    };
    return {rise(&sandbox::Traffic::readFromDisk), rise(&sandbox::Traffic::writtenToDisk),
            rise(&sandbox::Traffic::writtenAnywhere)};
}

} // namespace

std::vector<std::shared_ptr<Account>> Warden::accountsFor(const Session& session) {
    constexpr std::size_t kAccountsKept = 4096;
    if (m_accounts.size() > kAccountsKept)
        std::erase_if(m_accounts, [](const auto& entry) {
            const Rate rate = entry.second->callRate();
            return entry.second.use_count() == 1 &&
                   entry.second->calls.waitFor(rate.amount, rate, Clock::now()) == Duration::zero();
        });
    std::vector<std::shared_ptr<Account>> accounts;
    for (const Session* each = &session; each; each = each->parent) {
        std::shared_ptr<Account>& account = m_accounts[{each->subject().agent, each->subject().server}];
        if (!account) account = std::make_shared<Account>(m_services.loop, each->subject());
        if (std::ranges::count(accounts, account) == 0) accounts.push_back(account);
    }
    return accounts;
}

void Warden::watch(Call& call, Tenant& tenant) {
    RunningCommand& command = m_commands.emplace(call.id, RunningCommand{call, tenant}).first->second;
    if (const sandbox::Engine* engine = call.view->launcher().engine())
        enterGuest(command, *engine);
    else
        tenant.guest.reset();
    m_enclosures.enclose(command);
    if (!m_isLooking && (!m_nextLook.isRunning() || m_lookIsDue > Clock::now() + kFirstLook))
        lookIn(kFirstLook);
}

std::optional<RunningCommand> Warden::forget(const Call& call) {
    auto found = m_commands.extract(call.id);
    if (!found) return std::nullopt;
    m_enclosures.release(found.mapped());
    if (found.mapped().guest) leaveGuest(found.mapped());
    return std::move(found.mapped());
}

void Warden::rest() {
    if (m_commands.empty()) m_nextLook.cancel();
}

Task<> Warden::countFiles(Account& account, Call* finished) {
    return quota::countFiles(account, m_commands, m_services, finished);
}

void Warden::lookIn(Duration delay) {
    m_lookIsDue = Clock::now() + delay;
    m_nextLook.start(delay, [this] {
        m_isLooking = !m_commands.empty();
        if (m_isLooking) m_services.loop.spawn(look(shared_from_this()));
    });
}

Task<> Warden::look([[maybe_unused]] std::shared_ptr<Warden> self) {
    const auto began = Clock::now();
    const Activities activities = co_await observe();
    std::set<std::shared_ptr<Account>> accounts;
    for (const Activity& activity : activities)
        accounts.insert(activity.command->tenant.accounts.begin(), activity.command->tenant.accounts.end());
    Duration next = activities.empty() ? kRareLook : protectDisk(activities);
    for (const auto& account : accounts)
        next = std::min(next, judge(account, activities));
    for (const auto& account : accounts)
        co_await holdToMemory(*account);

    // Looking takes no more than a third of the time, unless a command has not been seen yet.
    next = std::clamp(2 * std::chrono::ceil<Duration>(Clock::now() - began), std::max(next, kBusyLook),
                      kRareLook);
    for (const RunningCommand& command : m_commands | std::views::values)
        if (command.started + kFirstLook > began)
            next = std::min(next, std::chrono::ceil<Duration>(command.started + kFirstLook - Clock::now()));
    m_isLooking = false;
    if (!m_commands.empty()) lookIn(std::max(next, Duration(1)));
}

Task<Warden::Activities> Warden::observe() {
    std::set<pid_t> roots;
    std::map<std::shared_ptr<Guest>, sandbox::GuestMemory> guests;
    for (RunningCommand& command : m_commands | std::views::values) {
        if (Clock::now() - command.started < kFirstLook) continue;
        if (command.guest) {
            command.root = command.guest->root;
            guests.try_emplace(command.guest, command.guest->memory);
        }
        if (command.root == 0) command.root = sandbox::idBehind(command.call.supervisor);
        if (command.root > 0) roots.insert(command.root);
    }
    Activities activities;
    if (roots.empty()) co_return activities;
    std::map<pid_t, sandbox::Traffic> traffic;
    auto trees = co_await m_services.loop.offload([&] {
        auto read = m_processes.readTrees(roots);
        for (const auto& [root, tree] : read)
            traffic[root] = sandbox::trafficOf(tree);
        for (auto& [guest, memory] : guests)
            if (read.contains(guest->root))
                memory = sandbox::guestMemoryOf(read.at(guest->root), std::move(memory.files));
        return read;
    });
    for (auto& [guest, memory] : guests)
        if (auto tree = trees.extract(guest->root); tree && guest->commands > 0)
            activities.push_back(
                observeGuest(*guest, std::move(tree.mapped()), traffic.at(guest->root), std::move(memory)));
    for (RunningCommand& command : m_commands | std::views::values) {
        if (!trees.contains(command.root)) continue;
        command.tree = std::move(trees.at(command.root));
        const sandbox::Traffic before = std::exchange(command.traffic, traffic.at(command.root));
        const Activity activity{&command, std::max(command.tree.cpu - command.chargedCpu, Duration::zero()),
                                trafficSince(before, command.traffic)};
        command.chargedCpu += activity.cpu;
        command.writtenSinceCount += activity.traffic.writtenAnywhere;
        activities.push_back(activity);
    }
    co_return activities;
}

/// It is charged once, through the command that came last, and not for its boot.
Warden::Activity Warden::observeGuest(Guest& guest, sandbox::ProcessTree tree,
                                      const sandbox::Traffic& traffic, sandbox::GuestMemory memory) {
    std::vector<RunningCommand*> commands;
    for (RunningCommand& command : m_commands | std::views::values)
        if (command.guest.get() == &guest) commands.push_back(&command);
    std::ranges::sort(commands, {}, &RunningCommand::started);
    guest.notice(std::move(memory), commands);

    Activity activity{std::ranges::max(commands, {}, [](const RunningCommand* command) {
        return std::tuple(!command->call.stopped, command->root > 0, command->call.mayWrite,
                          command->started);
    })};
    if (std::exchange(guest.isFollowed, true)) {
        activity.cpu = std::max(tree.cpu - guest.tree.cpu, Duration::zero());
        activity.traffic = trafficSince(guest.traffic, traffic);
    }
    guest.tree = std::move(tree);
    guest.traffic = traffic;
    for (RunningCommand* command : commands)
        command->chargedCpu += activity.cpu;
    return activity;
}

Duration Warden::judge(const std::shared_ptr<Account>& account, const Activities& all) {
    const std::vector<RunningCommand*> commands = commandsOf(*account, m_commands);
    std::vector<Expense> cpu;
    std::vector<Expense> io;
    bool isBusy = false;
    for (const auto& [command, time, traffic] : all) {
        if (!command->countsToward(*account)) continue;
        cpu.push_back({command, std::chrono::microseconds(time).count()});
        io.push_back({command, traffic.readFromDisk + traffic.writtenToDisk});
        account->disk.growth += traffic.writtenToDisk;
        isBusy = isBusy || time > Duration::zero() || traffic.writtenAnywhere > 0;
    }
    holdToProcesses(*account, commands);
    Duration next = timeToFill(account->memoryLimit() - residentIn(commands));
    if (account->processes) next = std::min(next, kIdleLook);
    if (account->quotas.cpu && !isLeftToKernel(*account, commands, Limit::Cpu))
        next = std::min(next, throttle(*account, Limit::Cpu, cpu));
    if (account->quotas.io && !isLeftToKernel(*account, commands, Limit::Io))
        next = std::min(next, throttle(*account, Limit::Io, io));
    if (const auto limit = account->quotas.disk) {
        Footprint& disk = account->disk;
        if (isCountDue(*account, m_services.home) && (isBusy || disk.growth > 0) &&
            !std::exchange(disk.isBeingWatched, true))
            m_services.loop.spawn(watchFiles(shared_from_this(), account));
        next = std::min(next, timeToFill(*limit - disk.counted.value_or(0) - disk.growth));
    }
    return isBusy ? next : std::max(next, kIdleLook);
}

/// Apart from the look, so that one agent's many files do not delay the watch on others.
Task<> Warden::watchFiles([[maybe_unused]] std::shared_ptr<Warden> self, std::shared_ptr<Account> account) {
    co_await countFiles(*account, nullptr);
    account->disk.isBeingWatched = false;
}

Task<> Warden::holdToMemory(Account& account) {
    const std::vector<RunningCommand*> commands = commandsOf(account, m_commands);
    if (residentIn(commands) <= account.memoryLimit() || isLeftToKernel(account, commands, Limit::Memory))
        co_return;
    std::int64_t total = leftOverIn(commands, account.memoryLimit());
    std::map<std::string, sandbox::ProcessTree> trees;
    std::multimap<std::int64_t, std::string> bySize;
    for (const RunningCommand* command : commands)
        if (!command->guest)
            trees[command->call.id] = command->tree;
        else if (Clock::now() >= command->guest->freesUntil)
            bySize.emplace(command->shareOfGuest, command->call.id);
    bySize.merge(co_await m_services.loop.offload([&] {
        std::multimap<std::int64_t, std::string> sizes;
        for (const auto& [call, tree] : trees)
            sizes.emplace(sandbox::heldMemory(tree), call);
        return sizes;
    }));
    // From the smallest on, so that the largest are the ones that do not fit.
    for (const auto& [bytes, call] : bySize) {
        if (!m_commands.contains(call)) continue;
        total += bytes;
        if (total > account.memoryLimit())
            endAtLimit(m_commands.at(call).call, account,
                       policy::reachedLimit(Limit::Memory, account.memoryLimit()));
    }
}

Duration Warden::protectDisk(const Activities& all) {
    constexpr std::int64_t kLargestReserve = 1 << 30;
    constexpr std::int64_t kFilling = 1 << 20;
    const DiskSpace space = spaceOf(m_services.home);
    if (space.size == 0) return kRareLook;
    const std::int64_t room = space.free - std::min(kLargestReserve, space.size / 50);
    const std::int64_t taken = std::exchange(m_lastFree, space.free) - space.free;
    for (const Activity& activity : all)
        if (room < 0 && taken >= kFilling && activity.traffic.writtenToDisk >= std::max(kFilling, taken / 4))
            endAtLimit(activity.command->call, *activity.command->tenant.accounts.front(),
                       policy::reachedLimit(Limit::Disk, 0));
    return std::max(timeToFill(room), kIdleLook);
}

} // namespace gatehouse::guard::quota
