#include "broker/audit/erasure.h"

namespace gatehouse::audit {
namespace {

/// `kind` is a JSON list that starts with the type, and '#' is the letter after the quote.
constexpr std::string_view kErasureSeqs = R"(
    SELECT seq FROM events INDEXED BY events_by_kind
    WHERE kind > '["payload.erased"' AND kind < '["payload.erased#')";

} // namespace

ErasureOrder ErasureOrder::from(const json::object& fields) {
    ErasureOrder order{.by = enumAt<Eraser>(fields, "by").value_or(Eraser::Cli),
                       .user = textAt(fields, "user"),
                       .program = textAt(fields, "program"),
                       .call = textAt(fields, "call"),
                       .session = textAt(fields, "session"),
                       .keep = textAt(fields, "keep")};
    if (!order.call.empty()) order.session.clear();
    if (const auto time = parseTime(textAt(fields, "before"))) order.before = *time;
    return order;
}

json::object ErasureOrder::fields() const {
    json::object fields;
    const auto put = [&](std::string_view key, std::string_view text) {
        if (!text.empty()) fields[key] = text;
    };
    put("session", session);
    put("call", call);
    if (before) put("before", formatTime(*before));
    put("keep", keep);
    put("by", nameOf(by));
    put("user", user);
    put("program", program);
    return fields;
}

std::optional<Erasure> Erasure::from(const Event& event) {
    if (event.type() != EventType::PayloadErased) return std::nullopt;
    Erasure erasure{.order = ErasureOrder::from(event.fields),
                    .events = integerAt(event.fields, "events").value_or(0),
                    .bytes = integerAt(event.fields, "bytes").value_or(0),
                    .isComplete = flagAt(event.fields, "complete")};
    for (const json::value& each : arrayAt(event.fields, "erased")) {
        const json::array* ends = each.if_array();
        if (!ends || ends->size() != 2 || !ends->front().is_int64() || !ends->back().is_int64()) continue;
        const ErasedRun run{ends->front().get_int64(), ends->back().get_int64()};
        if (run.first <= run.last && run.last < event.seq) erasure.runs.push_back(run);
    }
    return erasure;
}

Draft Erasure::draft() const {
    Draft draft{EventType::PayloadErased, order.fields()};
    draft.fields["events"] = events;
    draft.fields["bytes"] = bytes;
    draft.fields["complete"] = isComplete;
    json::array& erased = draft.fields["erased"].emplace_array();
    erased.reserve(runs.size());
    for (const ErasedRun& run : runs)
        erased.emplace_back(json::array{run.first, run.last});
    return draft;
}

bool ErasureMap::add(const Event& event) {
    const std::optional<Erasure> erasure = Erasure::from(event);
    if (!erasure) return false;
    // Runs overlap only if a payload was put back and erased again. Then the gaps are filled.
    for (auto [first, last] : erasure->runs) {
        auto next = m_runs.upper_bound(first);
        if (next != m_runs.begin()) first = std::max(first, std::prev(next)->second.last + 1);
        for (; next != m_runs.end() && next->first <= last; ++next) {
            if (first < next->first) m_runs[first] = {next->first - 1, event.seq};
            first = next->second.last + 1;
        }
        if (first <= last) m_runs[first] = {last, event.seq};
    }
    return true;
}

Result<> ErasureMap::catchUp(Database& database) {
    const Seq last = TRY(database.integer("SELECT max(seq) FROM events")).value_or(-1);
    if (last < m_next) return {};
    Rows rows = TRY(database.query(
        fmt::format("SELECT seq, body FROM events WHERE seq IN ({} AND seq >= ?1) ORDER BY seq",
                    kErasureSeqs),
        {m_next}));
    while (TRY(rows.next()))
        add(Event::parse(rows.integer(0), rows.bytes(1)));
    m_next = std::min(last, std::numeric_limits<Seq>::max() - 1) + 1;
    return {};
}

std::optional<Seq> ErasureMap::erasedBy(Seq seq) const {
    const auto next = m_runs.upper_bound(seq);
    if (next == m_runs.begin() || std::prev(next)->second.last < seq) return std::nullopt;
    return std::prev(next)->second.erasure;
}

Result<std::optional<Event>> latestErasure(Database& database) {
    Rows row = TRY(database.query(
        fmt::format("SELECT seq, body FROM events WHERE seq = (SELECT max(seq) FROM ({}))", kErasureSeqs)));
    if (!TRY(row.next())) return std::nullopt;
    return Event::parse(row.integer(0), row.bytes(1));
}

} // namespace gatehouse::audit
