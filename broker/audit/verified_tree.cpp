#include "broker/audit/verified_tree.h"

#include "broker/audit/schema.h"
#include "broker/audit/vault.h"

namespace gatehouse::audit {
namespace {

Result<Database> openPresentLog(const protocol::Home& home) {
    std::optional<Database> database = TRY(openLog(home, Database::Access::Read));
    if (!database) return fail("there is no log");
    return std::move(*database);
}

} // namespace

Result<VerifiedTree> VerifiedTree::readHead(Database& database) {
    Rows row =
        TRY(database.query("SELECT key, checkpoint, frontier, ifnull((SELECT max(seq) FROM events), -1), "
                           "(SELECT body FROM events ORDER BY seq DESC LIMIT 1) FROM head"));
    if (!TRY(row.next())) return damage("it has no head");
    VerifiedTree head;
    head.m_key = TRY(VerifierKey::parse(row.bytes(0)));
    head.m_checkpoint = row.bytes(1);
    const SignedCheckpoint latest = TRY(SignedCheckpoint::parse(head.m_checkpoint));
    const Seq size = latest.checkpoint.size;
    if (size > 0) {
        // The stored subtrees leave out the last event. Only the true ones give the signed root.
        head.m_tree = Frontier::restore(size - 1, row.bytes(2)).value_or(Frontier());
        head.m_lastLeaf = leafHash(row.bytes(4));
        head.m_tree.append(head.m_lastLeaf);
    }
    if (!latest.isFrom(head.m_key) || head.size() != size || head.m_tree.root() != latest.checkpoint.root ||
        row.integer(3) != size - 1)
        return damage("its head is not that of its events");
    return head;
}

std::optional<VerifiedTree> VerifiedTree::read(const protocol::Home& home) {
    auto database = openPresentLog(home);
    auto head = database ? readHead(*database) : Failure(database.error());
    return head ? std::optional(std::move(*head)) : std::nullopt;
}

std::optional<VerifiedTree> VerifiedTree::grown(const protocol::Home& home,
                                                const std::stop_token& stop) const {
    auto later = grow(home, stop);
    return later ? std::optional(std::move(*later)) : std::nullopt;
}

Result<VerifiedTree> VerifiedTree::grow(const protocol::Home& home, const std::stop_token& stop) const {
    Database database = TRY(openPresentLog(home));
    VerifiedTree head = TRY(readHead(database));
    Vault vault(home, m_key.text());
    Frontier tree = m_tree;
    Hash lastLeaf = m_lastLeaf;
    for (Seq seq = size(); seq < head.size() && !stop.stop_requested(); ++seq) {
        Rows row = TRY(database.query(
            "SELECT body, sealed FROM events LEFT JOIN payloads USING (seq) WHERE seq = ?1", {seq}));
        if (!TRY(row.next())) break;
        const Event event = Event::parse(seq, row.bytes(0));
        const auto sealed = row.isNull(1) ? std::nullopt : std::optional(row.bytes(1));
        if (integerAt(event.fields, "seq") != seq ||
            textAt(event.fields, "prev") != toHex(bytesOf(lastLeaf)) ||
            event.type() == EventType::PayloadErased ||
            vault.open(seq, objectAt(event.fields, "payloads"), sealed).isDamaged())
            break;
        lastLeaf = leafHash(event.line);
        tree.append(lastLeaf);
    }
    if (head.m_key != m_key || tree.size() != head.size() || tree.root() != head.m_tree.root())
        return damage("it has not just grown");
    return head;
}

} // namespace gatehouse::audit
