#include "broker/hooks/hooked_sessions.h"

#include "broker/clients/client_process.h"

#include <algorithm>

namespace gatehouse::hooks {

Task<Result<HookedSessions::Hooked>> HookedSessions::join(const Key& key, const mediation::Hello& hello,
                                                          const json::object& process) {
    if (!m_entries.contains(key)) {
        makeRoom();
        m_entries[key] = std::make_shared<Entry>(m_loop);
        m_loop.spawn(keep(key, m_entries[key], hello, clients::openClientProcess(process)));
    }
    const std::shared_ptr<Entry> entry = m_entries.at(key);
    entry->used = std::chrono::steady_clock::now();
    while (!entry->opened)
        co_await entry->changed.wait();
    if (*entry->opened && entry->isDropped)
        co_return fail("the conversation's session has just ended; try again");
    co_return *entry->opened;
}

Task<> HookedSessions::end(Key key) {
    const auto found = m_entries.find(key);
    if (found == m_entries.end()) co_return;
    const std::shared_ptr<Entry> entry = found->second;
    drop(key, *entry);
    if (entry->opened && *entry->opened)
        co_await m_mediator.end((*entry->opened)->session, mediation::SessionEnd::Closed);
}

void HookedSessions::close() {
    for (const auto& [key, entry] : std::exchange(m_entries, {}))
        drop(key, *entry);
}

/// A session's whole life.
Task<> HookedSessions::keep(Key key, std::shared_ptr<Entry> entry, mediation::Hello hello, Fd process) {
    const auto session = co_await m_mediator.open(std::move(hello));
    if (!session) {
        entry->opened = Failure(session.error());
        co_return drop(key, *entry);
    }
    entry->opened = Hooked{*session, std::make_shared<Hazards>((*session)->around)};
    entry->changed.notify();

    std::optional<Watch> exited;
    if (process) exited.emplace(m_loop, process.get(), entry->changed);
    while (!entry->isDropped && !(exited && exited->takeReadable() && waitReadable(process.get(), {})))
        co_await entry->changed.wait();
    drop(key, *entry);
    co_await m_mediator.end(*session, mediation::SessionEnd::Closed);
}

void HookedSessions::drop(const Key& key, Entry& entry) {
    entry.changed.notify(); // also the second time: a hook may still wait for a session that failed to open
    if (!std::exchange(entry.isDropped, true)) m_entries.erase(key);
}

void HookedSessions::makeRoom() {
    std::vector<std::pair<Key, std::shared_ptr<Entry>>> open;
    for (const auto& [key, entry] : m_entries)
        if (entry->opened && *entry->opened && !(*entry->opened)->session->ended)
            open.emplace_back(key, entry);
    if (open.size() < kMaxOpen) return;
    const auto idlest =
        std::ranges::min_element(open, {}, [](const auto& each) { return each.second->used; });
    drop(idlest->first, *idlest->second);
}

} // namespace gatehouse::hooks
