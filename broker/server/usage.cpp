#include "broker/server/usage.h"

#include "sandbox/os/files.h"

#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <sstream>

namespace gatehouse::server {
namespace {

constexpr std::size_t kLongestProcFile = 4096;

struct ProcessCost {
    pid_t parent = 0;
    std::int64_t cpuTicks = 0; ///< With those of the children that it has reaped.
    std::int64_t pages = 0;
};

/// Not positive once the process has ended.
pid_t idBehind(int pidfd) {
    constexpr std::string_view kField = "\nPid:";
    const std::string facts =
        readFile(fmt::format("/proc/self/fdinfo/{}", pidfd), kLongestProcFile).value_or("");
    const std::size_t at = facts.find(kField);
    pid_t id = 0;
    if (at != std::string::npos) std::istringstream(facts.substr(at + kField.size())) >> id;
    return id;
}

std::optional<ProcessCost> costOfProcess(const std::string& id) {
    const std::string stat = readFile(fmt::format("/proc/{}/stat", id), kLongestProcFile).value_or("");
    // A program chooses its own name, parentheses and all. After it come the state, and then numbers.
    const std::size_t nameEnd = stat.rfind(") ");
    if (nameEnd == std::string::npos) return std::nullopt;
    enum Field { Parent = 4, FirstTime = 14, LastTime = 17, Resident = 24 }; // as proc(5) numbers them
    std::istringstream fields(stat.substr(nameEnd + 3));
    ProcessCost cost;
    std::int64_t value = 0;
    for (int field = Parent; field <= Resident && fields >> value; ++field) {
        if (field == Parent) cost.parent = static_cast<pid_t>(value);
        if (field >= FirstTime && field <= LastTime) cost.cpuTicks += value;
        if (field == Resident) cost.pages = value;
    }
    return cost;
}

/// Not every kernel lists a process's children, so this reads every process.
class ProcessTable {
public:
    ProcessTable() {
        const auto proc = openFile("/proc", O_PATH);
        if (!proc) return;
        for (const std::string& name : listFolder(*proc).value_or(std::vector<std::string>()))
            if (const auto cost = std::isdigit(name[0]) ? costOfProcess(name) : std::nullopt) {
                m_costs[std::stoi(name)] = *cost;
                m_children.emplace(cost->parent, std::stoi(name));
            }
    }

    /// Counts each process once. The root is a supervisor: its time has that of the ended processes, and
    /// its memory is Gatehouse's own.
    ProcessCost takeTree(pid_t root) {
        ProcessCost sum;
        for (std::vector<pid_t> left{root}; !left.empty();) {
            const auto process = m_costs.extract(left.back());
            left.pop_back();
            if (!process) continue;
            sum.cpuTicks += process.mapped().cpuTicks;
            if (process.key() != root) sum.pages += process.mapped().pages;
            for (auto [child, end] = m_children.equal_range(process.key()); child != end; ++child)
                left.push_back(child->second);
        }
        return sum;
    }

private:
    std::map<pid_t, ProcessCost> m_costs;
    std::multimap<pid_t, pid_t> m_children;
};

} // namespace

Task<UsageMeter::Reading> UsageMeter::read() {
    Reading reading{std::chrono::steady_clock::now()};
    for (const auto& [sessionId, session] : m_mediator.sessions())
        for (const auto& [callId, call] : session->calls)
            if (const pid_t root = call->supervisor < 0 ? 0 : idBehind(call->supervisor); root > 0)
                reading.byCall[callId] = {sessionId, root};
    if (reading.byCall.empty()) co_return reading;
    reading.taken = co_await m_loop.offload([&] {
        ProcessTable table;
        for (auto& [call, tree] : reading.byCall) {
            const ProcessCost cost = table.takeTree(tree.root);
            tree.cpuTicks = cost.cpuTicks;
            tree.pages = cost.pages;
        }
        return std::chrono::steady_clock::now();
    });
    co_return reading;
}

Task<std::map<std::string, Usage>> UsageMeter::measure() {
    using std::chrono::steady_clock;
    constexpr Duration kShortestSpan(250);
    constexpr Duration kLongestSpan(3000);
    std::map<std::string, Usage> usage;
    Reading before = m_latest;
    if (before.byCall.empty() || steady_clock::now() - before.taken > kLongestSpan) before = co_await read();
    if (before.byCall.empty()) co_return usage;
    if (const auto early = before.taken + kShortestSpan - steady_clock::now(); early > Duration::zero())
        co_await sleepFor(m_loop, std::chrono::ceil<Duration>(early));

    m_latest = co_await read();
    const std::int64_t spanMs = std::chrono::ceil<Duration>(m_latest.taken - before.taken).count();
    for (const auto& [call, tree] : m_latest.byCall) {
        const auto earlier = before.byCall.find(call);
        const std::int64_t ticks =
            tree.cpuTicks - (earlier == before.byCall.end() ? 0 : earlier->second.cpuTicks);
        Usage& total = usage[tree.session];
        total.cpuPercent += std::max<std::int64_t>(ticks, 0) * 100'000 / (::sysconf(_SC_CLK_TCK) * spanMs);
        total.memory += tree.pages * ::sysconf(_SC_PAGESIZE);
    }
    co_return usage;
}

} // namespace gatehouse::server
