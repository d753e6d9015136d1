#pragma once

#include "broker/audit/journal.h"
#include "broker/audit/payload.h"
#include "broker/audit/tip.h"
#include "broker/protocol/home.h"

#include <set>
#include <span>

namespace gatehouse::audit {

/// The code of an error that says one of the log's keys is missing or unusable.
constexpr int kKeyLost = ENOKEY;

/// Adds to an error of the log which file it concerns, and the way on.
Failure explainedForWriter(const protocol::Home& home, Error error);

/// The log, open for writing. Everything here blocks; Writer gives it a thread.
class Ledger {
public:
    /// Creates the log if there is none. One that cannot be continued is left as it is, and the error
    /// says what to do.
    static Result<std::unique_ptr<Ledger>> open(const protocol::Home& home);

    /// Fails where open() would for the log's contents or keys. It only reads, so a broker may be running.
    static Result<> rehearseOpening(const protocol::Home& home);

    Ledger(protocol::Home home, Database database, Signer signer, Sealer sealer, Tip tip);

    /// Stores the drafts and a checkpoint over them durably, or changes nothing. Gives the first `seq`.
    Result<Seq> commit(std::span<const Draft> drafts, Time now = currentTime());

    /// Deletes those events' payloads and stores the `record` of that, or does neither. The journal keeps
    /// copies until it is purged.
    Result<> erase(std::span<const Seq> seqs, const Draft& record);

    /// Closes the calls and sessions that are open, or those of them with these ids.
    Result<> interruptUnfinished(const std::optional<std::set<std::string>>& ids = std::nullopt);

    Seq size() const { return m_tip.size(); }
    const VerifierKey& key() const { return m_signer.key(); }
    Journal& journal() { return m_journal; }

private:
    Result<Seq> adopt(Result<Tip> tip);
    Result<Tip> transact(std::span<const Draft> drafts, Time now, std::span<const Seq> erased = {});
    Result<> insert(Tip& tip, const Draft& draft, Time now);

    protocol::Home m_home;
    Database m_database;
    Journal m_journal;
    Signer m_signer;
    Sealer m_sealer;
    Tip m_tip;
};

} // namespace gatehouse::audit
