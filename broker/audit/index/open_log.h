#pragma once

#include "broker/audit/database.h"
#include "broker/audit/query.h"
#include "broker/audit/vault.h"

namespace gatehouse::audit {

/// Derived from the payload key, so that the index tells nothing to one who cannot read the payloads.
struct IndexKeys {
    std::array<unsigned char, 16> terms{};
    std::array<unsigned char, 32> blocks{};
};

/// Names a history, since each event holds the hash of the one before.
struct Milestone {
    Seq seq = -1;
    std::string hash;
};

enum class Wish { More, Enough };

/// One connection to the log, with the keys that go with it. It holds no lock between calls.
struct OpenLog {
    /// Nothing if there is no log.
    static Result<std::optional<OpenLog>> open(const protocol::Home& home);

    Result<Seq> size();
    Result<std::optional<Event>> eventAt(Seq seq);

    /// Visits what selectEvents() finds, with no lock held, and says whether the visitor wants more.
    Result<Wish> eachEvent(const Filter& filter, Range range, Order order,
                           const std::function<Result<Wish>(Event&)>& visit);

    Result<Milestone> latest();

    /// False once the log was replaced, rewritten or rolled back to before it.
    Result<bool> hasPassed(const Milestone& milestone);

    protocol::Home home;
    Database database;
    Vault vault;
    std::optional<IndexKeys> keys; ///< Nothing without the payload key: then there is only scanning.
};

} // namespace gatehouse::audit
