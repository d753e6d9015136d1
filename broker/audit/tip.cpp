#include "broker/audit/tip.h"

#include "broker/audit/schema.h"
#include "broker/protocol/text.h"
#include "broker/protocol/vocabulary.h"

#include <algorithm>

namespace gatehouse::audit {
namespace {

Result<std::string> lineAt(Database& database, Seq seq) {
    return TRY(database.text("SELECT body FROM events WHERE seq = ?1", {seq})).value_or("");
}

json::object fieldsOf(std::string_view line) {
    return parseObject(line).value_or(json::object());
}

json::object fieldsNamed(const json::object& fields, std::initializer_list<std::string_view> keys) {
    json::object chosen;
    for (const std::string_view key : keys)
        if (const json::value* value = fields.if_contains(key)) chosen[key] = *value;
    return chosen;
}

} // namespace

std::string idEndedBy(const Draft& draft) {
    if (draft.type == EventType::CallFinished) return textAt(draft.fields, "call");
    return draft.type == EventType::SessionEnded ? textAt(draft.fields, "session") : "";
}

Result<Tip> Tip::load(Database& database, const Signer& signer) {
    Rows head = TRY(database.query("SELECT checkpoint, frontier, unfinished, tag FROM head"));
    if (!TRY(head.next())) return damage("its checkpoint is missing");
    const auto latest = SignedCheckpoint::parse(head.bytes(0));
    if (!latest || !latest->isFrom(signer.key())) return damage("its checkpoint is not signed by its key");

    const Seq size = latest->checkpoint.size;
    if (TRY(database.integer("SELECT max(seq) FROM events")).value_or(-1) != size - 1)
        return damage(fmt::format("it does not end where its checkpoint says, after {} events", size));
    Tip tip;
    if (size > 0) {
        const std::string last = TRY(lineAt(database, size - 1));
        tip.m_tree = Frontier::restore(size - 1, head.bytes(1)).value_or(Frontier());
        tip.addLeaf(last);
        tip.m_lastTime = parseTime(textAt(fieldsOf(last), "time")).value_or(Time());
    }
    if (tip.size() != size || tip.m_tree.root() != latest->checkpoint.root)
        return damage("its last event does not give its checkpoint");

    const auto unfinished = parseJson(head.bytes(2));
    if (!unfinished || !unfinished->is_array()) return damage("its list of unfinished calls is malformed");
    for (const json::value& entry : unfinished->get_array()) {
        const Seq seq = entry.is_int64() ? entry.get_int64() : -1;
        const std::string line = TRY(lineAt(database, seq));
        const json::object fields = fieldsOf(line);
        if (const auto type = enumAt<EventType>(fields, "type"))
            tip.track(*type, fields, {seq, leafHash(line)});
    }
    if (tip.tagBy(signer) != head.bytes(3)) return damage("its record of unfinished calls was changed");
    return tip;
}

Result<> Tip::save(Database& database, const Signer& signer) const {
    json::array unfinished;
    for (const auto& [id, start] : m_unfinished)
        unfinished.emplace_back(start.seq);
    return database.run(
        "UPDATE head SET checkpoint = ?1, frontier = ?2, unfinished = ?3, tag = ?4",
        {signer.sign(m_tree), Blob{m_beforeLast.bytes()}, json::serialize(unfinished), Blob{tagBy(signer)}});
}

std::string Tip::advance(const Draft& draft, json::object payloadNames, Time now) {
    json::object event{{"v", kLogFormat},
                       {"seq", size()},
                       {"prev", toHex(bytesOf(m_lastLeaf))},
                       {"time", formatTime(now)},
                       {"type", nameOf(draft.type)}};
    for (const auto& field : draft.fields)
        if (field.key() != "payloads") event.emplace(field.key(), field.value());
    // Between two such marks time only rises, so readers find a time by bisection and need no index.
    if (now < std::exchange(m_lastTime, now)) event["clock_set_back"] = true;
    if (!payloadNames.empty()) event["payloads"] = std::move(payloadNames);

    std::string line = protocol::printableJson(std::move(event));
    addLeaf(line);
    track(draft.type, draft.fields, {size() - 1, m_lastLeaf});
    return line;
}

Result<std::vector<Draft>> Tip::interruptions(Database& database) const {
    std::vector<Draft> drafts;
    for (const auto& [id, start] : m_unfinished) {
        const json::object started = fieldsOf(TRY(lineAt(database, start.seq)));
        const bool isCall = enumAt<EventType>(started, "type") == EventType::CallStarted;
        Draft draft{isCall ? EventType::CallFinished : EventType::SessionEnded,
                    fieldsNamed(started, {"session", "agent", "call", "tool"})};
        draft.fields[isCall ? "outcome" : "reason"] = nameOf(Outcome::Interrupted);
        drafts.push_back(std::move(draft));
    }
    std::ranges::stable_partition(drafts,
                                  [](const Draft& draft) { return draft.type == EventType::CallFinished; });
    return drafts;
}

void Tip::addLeaf(std::string_view line) {
    m_lastLeaf = leafHash(line);
    m_beforeLast = m_tree;
    m_tree.append(m_lastLeaf);
}

void Tip::track(EventType type, const json::object& fields, const Leaf& leaf) {
    switch (type) {
    case EventType::SessionStarted: m_unfinished[textAt(fields, "session")] = leaf; break;
    case EventType::SessionEnded: m_unfinished.erase(textAt(fields, "session")); break;
    case EventType::CallStarted: m_unfinished[textAt(fields, "call")] = leaf; break;
    case EventType::CallFinished: m_unfinished.erase(textAt(fields, "call")); break;
    default: break;
    }
}

std::string Tip::tagBy(const Signer& signer) const {
    std::string leaves(bytesOf(m_lastLeaf));
    for (const auto& [id, start] : m_unfinished)
        leaves += bytesOf(start.hash);
    return signer.tag(leaves);
}

} // namespace gatehouse::audit
