#pragma once

#include "broker/hooks/hazards.h"
#include "broker/mediation/mediator.h"

namespace gatehouse::hooks {

/// The sessions of clients that run outside any sandbox. Each hook is a process of its own, so a session
/// belongs to the client's conversation, and ends with that or with the client's process.
class HookedSessions {
public:
    /// An editor outlives its conversations and may not say when one ends. Past this, the idlest is ended.
    static constexpr std::size_t kMaxOpen = 128;

    struct Key {
        std::string client;
        std::string agent;
        std::string conversation;
        std::string token; ///< Its id. An event without it must not join the session that showed it.
        auto operator<=>(const Key&) const = default;
    };

    struct Hooked {
        std::shared_ptr<mediation::Session> session;
        std::shared_ptr<Hazards> hazards;
    };

    HookedSessions(Loop& loop, mediation::Mediator& mediator) : m_loop(loop), m_mediator(mediator) {}

    /// `hello` and `process` count only for a conversation's first event. A session that the person has
    /// stopped stays the conversation's, and so refuses its calls.
    Task<Result<Hooked>> join(const Key& key, const mediation::Hello& hello, const json::object& process);

    /// Returns once the end is recorded.
    Task<> end(Key key);

    /// Stops watching processes. The mediator ends the sessions.
    void close();

private:
    struct Entry {
        explicit Entry(Loop& loop) : changed(loop) {}

        std::optional<Result<Hooked>> opened;
        std::chrono::steady_clock::time_point used;
        bool isDropped = false;
        Condition changed;
    };

    Task<> keep(Key key, std::shared_ptr<Entry> entry, mediation::Hello hello, Fd process);
    void drop(const Key& key, Entry& entry);
    void makeRoom();

    Loop& m_loop;
    mediation::Mediator& m_mediator;
    std::map<Key, std::shared_ptr<Entry>> m_entries;
};

} // namespace gatehouse::hooks
