#pragma once

#include "broker/audit/database.h"
#include "broker/audit/record.h"

// The `payload.erased` event, which tells an erased payload from one that has vanished.
namespace gatehouse::audit {

enum class Eraser { Cli, Retention };
constexpr auto namesOf(Eraser) {
    return names("cli", "retention");
}

/// The events from `first` to `last`, both included. Those that had payloads have lost them all.
struct ErasedRun {
    Seq first = 0;
    Seq last = 0;
};

/// What to erase, and on whose word. It names one of a call, a session and a time.
struct ErasureOrder {
    Eraser by = Eraser::Cli;
    std::string user; ///< Empty for retention.
    std::string program;
    std::string call;
    std::string session;
    std::optional<Time> before;
    std::string keep; ///< For retention, `keep_payloads` as it was then.

    static ErasureOrder from(const json::object& fields);
    json::object fields() const;
};

/// One batch of an order.
struct Erasure {
    ErasureOrder order;
    std::vector<ErasedRun> runs;
    std::int64_t events = 0; ///< How many lost their payloads.
    std::int64_t bytes = 0;
    bool isComplete = true; ///< False if another batch follows.

    /// Nothing for any other event. Runs that do not lie before the event are left out.
    static std::optional<Erasure> from(const Event& event);
    Draft draft() const;
};

/// Which event erased the payloads of which.
class ErasureMap {
public:
    /// False if it is no `payload.erased`.
    bool add(const Event& event);

    /// Adds those that the log has gained since the last time.
    Result<> catchUp(Database& database);

    std::optional<Seq> erasedBy(Seq seq) const;
    std::size_t runCount() const { return m_runs.size(); }

private:
    struct Entry {
        Seq last = 0;
        Seq erasure = 0;
    };

    std::map<Seq, Entry> m_runs; ///< By their first event. None overlap.
    Seq m_next = 0;
};

/// The log's newest `payload.erased`.
Result<std::optional<Event>> latestErasure(Database& database);

} // namespace gatehouse::audit
