#pragma once

#include "broker/audit/database.h"
#include "broker/audit/event.h"
#include "broker/audit/signer.h"

namespace gatehouse::audit {

/// The end of the log: all that a writer must know to go on, however long the log is.
class Tip {
public:
    /// Fails with kDamaged unless the last event is the one that the key last signed for.
    static Result<Tip> load(Database& database, const VerifierKey& key);

    /// Signs, and stores what load() reads.
    Result<> save(Database& database, const Signer& signer) const;

    Seq size() const { return m_tree.size(); }

    /// Makes the line of the next event, and moves past it.
    std::string advance(const Draft& draft, json::object payloadNames, Time now);

    /// The events that would close each unfinished call, and then each session, as interrupted.
    Result<std::vector<Draft>> interruptions(Database& database) const;

private:
    void addLeaf(std::string_view line);
    void track(EventType type, const json::object& fields, Seq seq);

    Frontier m_tree;
    Frontier m_beforeLast; ///< What is stored, since with the last event it must give the signed root.
    Hash m_lastLeaf{};
    Time m_lastTime;
    std::map<std::string, Seq> m_unfinished; ///< Where each open call and session started, by its id.
};

} // namespace gatehouse::audit
