#pragma once

#include "broker/audit/merkle.h"
#include "broker/audit/note.h"
#include "broker/audit/query.h"
#include "broker/protocol/home.h"

namespace gatehouse::audit {

class Database;

/// A log's tree at one checkpoint. Once verify() has agreed with that checkpoint, later events can be checked
/// from here without reading the earlier ones again.
class VerifiedTree {
public:
    /// As the log has it now. Nothing if there is no log, or its head does not hold together.
    static std::optional<VerifiedTree> read(const protocol::Home& home);

    const std::string& checkpoint() const { return m_checkpoint; }
    Seq size() const { return m_tree.size(); }

    /// This tree with the events that have come since, if they are in order, have their payloads and give the
    /// log's signed checkpoint. Otherwise nothing, and verify() can say why. An erasure is left to it too, as
    /// that bears on earlier events.
    std::optional<VerifiedTree> grown(const protocol::Home& home, const std::stop_token& stop) const;

private:
    static Result<VerifiedTree> readHead(Database& database);
    Result<VerifiedTree> grow(const protocol::Home& home, const std::stop_token& stop) const;

    VerifierKey m_key;
    std::string m_checkpoint;
    Frontier m_tree;
    Hash m_lastLeaf{};
};

} // namespace gatehouse::audit
