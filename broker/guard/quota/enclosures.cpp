#include "broker/guard/quota/enclosures.h"

#include "broker/stage/sha256.h"

#include <ranges>

namespace gatehouse::guard::quota {
namespace {

/// Of all devices, from lines such as "8:0 rbytes=1 wbytes=2 rios=3".
std::int64_t bytesMovedIn(const sandbox::Cgroup& group) {
    std::string counts = group.read("io.stat");
    std::ranges::replace(counts, '\n', ' ');
    std::int64_t bytes = 0;
    for (const auto part : std::views::split(counts, ' '))
        if (const std::string_view word(part.begin(), part.end());
            word.starts_with("rbytes=") || word.starts_with("wbytes="))
            bytes += parseNumber<std::int64_t>(word.substr(word.find('=') + 1)).value_or(0);
    return bytes;
}

/// The kernel does not say when it has slowed I/O, so this goes by the rate that was reached.
bool ranAtIoLimit(const sandbox::Cgroup& leaf, const Account& account, Clock::duration lasted) {
    const double seconds = std::max(std::chrono::duration<double>(lasted).count(), 1.0);
    return account.quotas.io &&
           static_cast<double>(bytesMovedIn(leaf)) > 0.8 * seconds * account.quotas.io->perSecond();
}

bool moveCommand(RunningCommand& command, const sandbox::Cgroup& leaf) {
    command.root = sandbox::idBehind(command.call.supervisor);
    const auto waiting = sandbox::ProcessTable().readTrees({command.root})[command.root].members;
    return waiting.size() == 1 && leaf.write("cgroup.procs", std::to_string(waiting.front().id));
}

/// It stays there until it ends. One of its processes may end meanwhile.
bool moveEngine(const Guest& guest, const sandbox::Cgroup& leaf) {
    if (!leaf.read("cgroup.procs").empty()) return true;
    const auto processes = sandbox::ProcessTable().readTrees({guest.root})[guest.root].members;
    return std::ranges::all_of(processes, [&](const sandbox::ProcessFacts& process) {
        const auto moved = leaf.write("cgroup.procs", std::to_string(process.id));
        return moved || moved.error().code == ESRCH;
    });
}

std::int64_t guestsCountedIn(const Account& account) {
    return std::ranges::count_if(account.tenants,
                                 [](const Tenant* tenant) { return tenant->guest != nullptr; });
}

} // namespace

Enclosures::Enclosures(const protocol::Home& home) {
    if (m_root) m_disk = sandbox::diskBehind(home.state);
}

Enclosures::~Enclosures() {
    for (const sandbox::Cgroup& group : m_discarded)
        group.remove();
}

std::set<Limit> Enclosures::setLimits(const sandbox::Cgroup& agent, const Account& account) const {
    constexpr std::int64_t kCpuPeriod = 100'000; // microseconds
    std::set<Limit> set;
    const auto amount = [&](Limit limit, std::int64_t scale = 1) {
        const std::int64_t most = account.amountOf(limit);
        return most > 0 ? std::to_string(most * scale) : "max";
    };
    if (agent.write("memory.max", amount(Limit::Memory))) set.insert(Limit::Memory);
    std::ignore = agent.write("memory.swap.max", account.quotas.memory ? "0" : "max"); // there may be no swap
    if (agent.write("cpu.max", fmt::format("{} {}", amount(Limit::Cpu, kCpuPeriod / 1000), kCpuPeriod)))
        set.insert(Limit::Cpu);
    if (agent.write("pids.max", amount(Limit::Processes))) set.insert(Limit::Processes);
    if (m_disk && agent.write("io.max", fmt::format("{0} rbps={1} wbps={1}", *m_disk, amount(Limit::Io))))
        set.insert(Limit::Io);
    // An engine that met these would be lost with all its calls, so the Warden and its guest come first.
    if (const std::int64_t guests = guestsCountedIn(account); guests > 0) {
        constexpr std::int64_t kRoomForEngine = 768 << 20;
        std::ignore =
            agent.write("memory.max", std::to_string(account.memoryLimit() + guests * kRoomForEngine));
        std::ignore = agent.write("pids.max", "max");
        std::erase_if(set, [](Limit limit) { return limit != Limit::Cpu; });
    }
    return set;
}

Enclosures::Counts Enclosures::countsOf(const sandbox::Cgroup& agent) {
    return {agent.count("memory.events", "oom"), agent.count("cpu.stat", "nr_throttled"),
            agent.count("pids.events", "max")};
}

void Enclosures::enclose(RunningCommand& command) {
    // Moving a process takes the kernel milliseconds, which a call with no limit should not pay.
    const Account& account = *command.tenant.accounts.back();
    if (!m_root || !account.limitsProcesses()) return;
    const auto agent = m_root->makeChild("agent-" + stage::sha256Of(account.agent).substr(0, 16));
    if (!agent) return;
    std::set<Limit> limits = setLimits(*agent, account);
    agent->passControllersOn();
    const auto leaf =
        agent->makeChild(command.guest ? fmt::format("guest-{}", command.guest->root) : command.call.id);
    if (!leaf) return discard(*agent);
    std::ignore = leaf->write("memory.oom.group", "1");
    m_leaves.emplace(command.call.id, Leaf{*agent, *leaf, countsOf(*agent)});

    if (!(command.guest ? moveEngine(*command.guest, *leaf) : moveCommand(command, *leaf))) return;
    command.encloser = &account;
    command.enclosedLimits = std::move(limits);
}

void Enclosures::release(RunningCommand& command) {
    const auto found = m_leaves.extract(command.call.id);
    if (!found) return;
    const Leaf& leaf = found.mapped();
    Account& account = *command.tenant.accounts.back();
    const auto reportIf = [&](Limit limit, bool wasMet) {
        if (wasMet && command.enclosedLimits.contains(limit) && account.amountOf(limit) > 0)
            reportLimit(command.call, account, limit);
    };
    const Counts now = countsOf(leaf.agent);
    constexpr std::int64_t kBusyMicroseconds = 50'000;
    reportIf(Limit::Memory,
             now.outOfMemory > leaf.before.outOfMemory && leaf.own.count("memory.events", "oom_kill") > 0);
    reportIf(Limit::Cpu, now.throttled > leaf.before.throttled &&
                             leaf.own.count("cpu.stat", "usage_usec") > kBusyMicroseconds);
    // Before Linux 6.11 a refused fork counts where it was tried, and since then where the limit is.
    reportIf(Limit::Processes,
             now.refusedForks > leaf.before.refusedForks || leaf.own.count("pids.events", "max") > 0);
    reportIf(Limit::Io, ranAtIoLimit(leaf.own, account, Clock::now() - command.started));

    discard(leaf.own);
    const auto isSibling = [&](const Leaf& other) { return other.agent.path() == leaf.agent.path(); };
    if (std::ranges::none_of(m_leaves | std::views::values, isSibling)) discard(leaf.agent);
}

void Enclosures::discard(const sandbox::Cgroup& group) {
    std::erase_if(m_discarded, [&](const sandbox::Cgroup& other) { return other.path() == group.path(); });
    m_discarded.push_back(group);
    std::erase_if(m_discarded, [](const sandbox::Cgroup& empty) { return empty.remove(); });
}

} // namespace gatehouse::guard::quota
