#pragma once

#include "broker/audit/erasure.h"
#include "broker/audit/query.h"
#include "broker/protocol/home.h"

#include <set>

namespace gatehouse::audit {

/// What an order takes, or took.
struct ErasureTotals {
    std::int64_t events = 0;
    std::int64_t calls = 0; ///< Those whose input is among them.
    std::int64_t bytes = 0;
    std::optional<TimeSpan> span;
    std::set<std::string> runningCalls; ///< Those that it would take, had they finished.
};

/// As much as one commit erases.
struct ErasureBatch {
    std::vector<Seq> seqs; ///< Rising.
    Draft record;
    std::optional<Draft> alert; ///< To raise once it is committed.
};

/// Finds the payloads that an order takes, batch by batch. It reads the log on a connection of its own, and
/// holds no lock between batches. Calls that are still running keep theirs.
class ErasurePlan {
public:
    struct Limits {
        Seq end = Range().to; ///< Events from here on are left alone.
        std::optional<Seq> spared;
        std::set<std::string> sparedCalls; ///< They count as running, even if they have finished since.
    };

    /// What is left of the order after this `payload.erased`, if it was not its last batch.
    static Limits limitsAfter(const Event& record);

    /// A call or session that the log does not have is bad input. For retention, `limits` alone choose.
    static Result<ErasurePlan> open(const protocol::Home& home, ErasureOrder order, Limits limits);

    Result<std::optional<ErasureBatch>> next();

    /// Once a payload that was tampered with is erased, `verify` has nothing left to find. So this looks for
    /// such payloads first, and has the batch's record and its alert tell of them.
    Result<> noteTampering(const protocol::Home& home, ErasureBatch& batch);

    /// Of the batches so far.
    const ErasureTotals& totals() const { return m_totals; }

    /// How many events the log had when it was opened.
    Seq logSize() const { return m_logSize; }

private:
    ErasurePlan(Database database, ErasureOrder order, Limits limits)
        : m_database(std::move(database)), m_order(std::move(order)), m_limits(std::move(limits)) {}

    Result<> noteRunningCalls();
    Result<> findSubject();
    Result<Rows> candidates();
    bool takes(const Event& event);
    Result<> addTo(Erasure& erasure, const Event& event);

    Database m_database;
    ErasureOrder m_order;
    Limits m_limits;
    Seq m_logSize = 0;
    Seq m_next = 0;
    json::object m_subject; ///< The fields that make the record an event of its call or session.
    ErasureTotals m_totals;
};

} // namespace gatehouse::audit
