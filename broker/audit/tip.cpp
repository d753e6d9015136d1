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

Result<json::object> fieldsAt(Database& database, Seq seq) {
    return parseObject(TRY(lineAt(database, seq))).value_or(json::object());
}

json::object fieldsNamed(const json::object& fields, std::initializer_list<std::string_view> keys) {
    json::object chosen;
    for (const std::string_view key : keys)
        if (const json::value* value = fields.if_contains(key)) chosen[key] = *value;
    return chosen;
}

} // namespace

Result<Tip> Tip::load(Database& database, const VerifierKey& key) {
    Rows head = TRY(database.query("SELECT checkpoint, frontier, unfinished FROM head"));
    if (!TRY(head.next())) return damage("its checkpoint is missing");
    const auto latest = SignedCheckpoint::parse(head.bytes(0));
    if (!latest || !latest->isFrom(key)) return damage("its checkpoint is not signed by its key");

    const Seq size = latest->checkpoint.size;
    if (TRY(database.integer("SELECT max(seq) FROM events")).value_or(-1) != size - 1)
        return damage(fmt::format("it does not end where its checkpoint says, after {} events", size));
    Tip tip;
    if (size > 0) {
        const std::string last = TRY(lineAt(database, size - 1));
        tip.m_tree = Frontier::restore(size - 1, head.bytes(1)).value_or(Frontier());
        tip.addLeaf(last);
        tip.m_lastTime =
            parseTime(textAt(parseObject(last).value_or(json::object()), "time")).value_or(Time());
    }
    if (tip.size() != size || tip.m_tree.root() != latest->checkpoint.root)
        return damage("its last event does not give its checkpoint");

    const auto unfinished = parseJson(head.bytes(2));
    if (!unfinished || !unfinished->is_array()) return damage("its list of unfinished calls is malformed");
    for (const json::value& entry : unfinished->get_array()) {
        const Seq seq = entry.is_int64() ? entry.get_int64() : -1;
        const json::object fields = TRY(fieldsAt(database, seq));
        if (const auto type = enumAt<EventType>(fields, "type")) tip.track(*type, fields, seq);
    }
    return tip;
}

Result<> Tip::save(Database& database, const Signer& signer) const {
    json::array unfinished;
    for (const auto& [id, seq] : m_unfinished)
        unfinished.emplace_back(seq);
    return database.run("UPDATE head SET checkpoint = ?1, frontier = ?2, unfinished = ?3",
                        {signer.sign(m_tree), Blob{m_beforeLast.bytes()}, json::serialize(unfinished)});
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

    track(draft.type, draft.fields, size());
    std::string line = protocol::printableJson(std::move(event));
    addLeaf(line);
    return line;
}

Result<std::vector<Draft>> Tip::interruptions(Database& database) const {
    std::vector<Draft> drafts;
    for (const auto& [id, seq] : m_unfinished) {
        const json::object started = TRY(fieldsAt(database, seq));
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

void Tip::track(EventType type, const json::object& fields, Seq seq) {
    switch (type) {
    case EventType::SessionStarted: m_unfinished[textAt(fields, "session")] = seq; break;
    case EventType::SessionEnded: m_unfinished.erase(textAt(fields, "session")); break;
    case EventType::CallStarted: m_unfinished[textAt(fields, "call")] = seq; break;
    case EventType::CallFinished: m_unfinished.erase(textAt(fields, "call")); break;
    default: break;
    }
}

} // namespace gatehouse::audit
