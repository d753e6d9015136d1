#pragma once

#include "broker/audit/database.h"
#include "broker/audit/event.h"
#include "broker/audit/signer.h"

namespace gatehouse::audit {

/// The call or session that this event ends; empty for any other event.
std::string idEndedBy(const Draft& draft);

/// The end of the log: all that a writer must know to go on, however long the log is.
class Tip {
public:
    /// Fails with kDamaged unless all that the next events build on is as this signer left it.
    static Result<Tip> load(Database& database, const Signer& signer);

    /// Signs, and stores what load() reads.
    Result<> save(Database& database, const Signer& signer) const;

    Seq size() const { return m_tree.size(); }

    /// Makes the line of the next event, and moves past it.
    std::string advance(const Draft& draft, json::object payloadNames, Time now);

    /// The events that would close each unfinished call, and then each session, as interrupted.
    Result<std::vector<Draft>> interruptions(Database& database) const;

private:
    struct Leaf {
        Seq seq = 0;
        Hash hash{};
    };

    void addLeaf(std::string_view line);
    void track(EventType type, const json::object& fields, const Leaf& leaf);

    /// Binds the unfinished calls to this tip, so that nobody can have us sign an end that never came.
    std::string tagBy(const Signer& signer) const;

    Frontier m_tree;
    Frontier m_beforeLast; ///< What is stored, since with the last event it must give the signed root.
    Hash m_lastLeaf{};
    Time m_lastTime;
    std::map<std::string, Leaf> m_unfinished; ///< Where each open call and session started, by its id.
};

} // namespace gatehouse::audit
