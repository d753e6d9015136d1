#include "broker/server/usage.h"

#include "sandbox/usage.h"

#include <algorithm>

namespace gatehouse::server {

Task<UsageMeter::Reading> UsageMeter::read() {
    Reading reading{std::chrono::steady_clock::now()};
    for (const auto& [sessionId, session] : m_mediator.sessions())
        for (const auto& [callId, call] : session->calls) {
            if (call->supervisor < 0) continue;
            const sandbox::Engine* engine = call->view ? call->view->launcher().engine() : nullptr;
            if (const pid_t root = sandbox::idBehind(engine ? engine->supervisor().get() : call->supervisor);
                root > 0)
                reading.byRoot[root] = {sessionId, engine != nullptr};
        }
    if (reading.byRoot.empty()) co_return reading;
    reading.taken = co_await m_loop.offload([&] {
        std::set<pid_t> roots;
        for (const auto& [root, tree] : reading.byRoot)
            roots.insert(root);
        auto read = sandbox::ProcessTable().readTrees(roots);
        for (auto& [root, tree] : reading.byRoot) {
            tree.cpuMs = read[root].cpu.count();
            tree.resident = read[root].resident;
            if (!tree.isEngine) continue;
            const sandbox::GuestMemory memory = sandbox::guestMemoryOf(read[root]);
            tree.resident = memory.lent + memory.own;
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
    if (before.byRoot.empty() || steady_clock::now() - before.taken > kLongestSpan) before = co_await read();
    if (before.byRoot.empty()) co_return usage;
    if (const auto early = before.taken + kShortestSpan - steady_clock::now(); early > Duration::zero())
        co_await sleepFor(m_loop, std::chrono::ceil<Duration>(early));

    m_latest = co_await read();
    const std::int64_t spanMs = std::chrono::ceil<Duration>(m_latest.taken - before.taken).count();
    for (const auto& [root, tree] : m_latest.byRoot) {
        const auto earlier = before.byRoot.find(root);
        const std::int64_t unseen = tree.isEngine ? tree.cpuMs : 0; // an engine is older than its calls
        const std::int64_t cpuMs =
            tree.cpuMs - (earlier == before.byRoot.end() ? unseen : earlier->second.cpuMs);
        Usage& total = usage[tree.session];
        total.cpuPercent += std::max<std::int64_t>(cpuMs, 0) * 100 / spanMs;
        total.memory += tree.resident;
    }
    co_return usage;
}

} // namespace gatehouse::server
