#include "broker/server/usage.h"

#include "sandbox/usage.h"

#include <algorithm>

namespace gatehouse::server {

Task<UsageMeter::Reading> UsageMeter::read() {
    Reading reading{std::chrono::steady_clock::now()};
    for (const auto& [sessionId, session] : m_mediator.sessions())
        for (const auto& [callId, call] : session->calls)
            if (const pid_t root = call->supervisor < 0 ? 0 : sandbox::idBehind(call->supervisor); root > 0)
                reading.byCall[callId] = {sessionId, root};
    if (reading.byCall.empty()) co_return reading;
    reading.taken = co_await m_loop.offload([&] {
        std::set<pid_t> roots;
        for (const auto& [call, tree] : reading.byCall)
            roots.insert(tree.root);
        auto read = sandbox::ProcessTable().readTrees(roots);
        for (auto& [call, tree] : reading.byCall) {
            tree.cpuMs = read[tree.root].cpu.count();
            tree.resident = read[tree.root].resident;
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
        const std::int64_t cpuMs = tree.cpuMs - (earlier == before.byCall.end() ? 0 : earlier->second.cpuMs);
        Usage& total = usage[tree.session];
        total.cpuPercent += std::max<std::int64_t>(cpuMs, 0) * 100 / spanMs;
        total.memory += tree.resident;
    }
    co_return usage;
}

} // namespace gatehouse::server
