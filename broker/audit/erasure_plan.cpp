#include "broker/audit/erasure_plan.h"

#include "broker/audit/reader.h"
#include "broker/audit/schema.h"
#include "broker/audit/vault.h"

#include <algorithm>

namespace gatehouse::audit {
namespace {

// Live calls wait for a batch's commit, which writes as many zeros as it erases.
constexpr std::int64_t kSealedBytesInBatch = 4 << 20;
constexpr std::int64_t kEventsInBatch = 5000;

/// Keeps the record within what a syslog receiver takes by default.
constexpr std::size_t kRunsInBatch = 250;

/// A wider gap between two events is not worth reading just to save a run.
constexpr Seq kWidestGapInRun = 256;

std::int64_t payloadBytesOf(const Event& event) {
    const json::object& names = objectAt(event.fields, "payloads");
    std::int64_t bytes = 0;
    for (const auto& entry : names)
        bytes += std::clamp<std::int64_t>(integerAt(objectAt(names, entry.key()), "size").value_or(0), 0,
                                          std::numeric_limits<std::int32_t>::max());
    return bytes;
}

} // namespace

ErasurePlan::Limits ErasurePlan::limitsAfter(const Event& record) {
    return {.end = std::min(record.seq, integerAt(record.fields, "end").value_or(record.seq))};
}

Result<ErasurePlan> ErasurePlan::open(const protocol::Home& home, ErasureOrder order, Limits limits) {
    if (int{!order.call.empty()} + int{!order.session.empty()} + int{order.before.has_value()} != 1)
        return badInput("say what to erase with one of --call, --session and --before");
    std::optional<Database> database = TRY(openLog(home, Database::Access::Read));
    if (!database) return fail("the log {} is missing", home.logFile());
    if (order.before) {
        const auto last = TRY(Reader(home).events(
            {.until = order.before}, {.range = {0, limits.end}, .limit = 1, .order = Order::NewestFirst}));
        limits.end = last.empty() ? 0 : last.front().seq + 1;
    }
    ErasurePlan plan(std::move(*database), std::move(order), std::move(limits));
    TRY(plan.noteRunningCalls());
    TRY(plan.findSubject());
    return plan;
}

Result<> ErasurePlan::noteRunningCalls() {
    // In this order, so that no call can start unseen before the end.
    m_logSize = TRY(m_database.integer("SELECT max(seq) + 1 FROM events")).value_or(0);
    m_limits.end = std::min(m_limits.end, m_logSize);
    Rows rows = TRY(m_database.query("SELECT call FROM events WHERE +call IS NOT NULL AND seq IN "
                                     "(SELECT value FROM json_each((SELECT unfinished FROM head)))"));
    while (TRY(rows.next()))
        m_limits.sparedCalls.emplace(rows.bytes(0));
    return {};
}

Result<> ErasurePlan::findSubject() {
    if (m_order.before) return {};
    const bool isCall = !m_order.call.empty();
    const std::string_view kind = isCall ? "call" : "session";
    const std::string& id = isCall ? m_order.call : m_order.session;
    const auto line = TRY(m_database.text(
        fmt::format("SELECT body FROM events WHERE {} = ?1 ORDER BY seq LIMIT 1", kind), {id}));
    if (!line)
        return badInput("the log has no {0} \"{1}\"; `gatehouse log --type {0}.started` lists them", kind,
                        id);
    if (isCall && m_limits.sparedCalls.contains(id))
        return refuse("the call {} is still running; erase it once it has ended", id);
    const Event first = Event::parse(0, *line);
    for (const std::string_view key : {"session", "agent", "server", "tool"})
        if (const json::value* value = first.fields.if_contains(key); value && (isCall || key != "tool"))
            m_subject[key] = *value;
    return {};
}

Result<Rows> ErasurePlan::candidates() {
    // CROSS JOIN fixes the order. By time, going through the payloads skips all that was erased before.
    const std::string_view source =
        m_order.before ? "payloads CROSS JOIN events USING (seq) WHERE true"
        : m_order.call.empty()
            ? "events INDEXED BY events_by_session CROSS JOIN payloads USING (seq) WHERE session = ?3"
            : "events INDEXED BY events_by_call CROSS JOIN payloads USING (seq) WHERE call = ?3";
    return m_database.query(
        fmt::format("SELECT seq, body, length(sealed) FROM {} AND seq >= ?1 AND seq < ?2 ORDER BY seq",
                    source),
        {m_next, m_limits.end, m_order.call.empty() ? m_order.session : m_order.call});
}

bool ErasurePlan::takes(const Event& event) {
    if (event.seq == m_limits.spared) return false;
    if (m_order.by != Eraser::Retention && m_order.before && event.time() >= *m_order.before) return false;
    const std::string call = textAt(event.fields, "call");
    if (!m_limits.sparedCalls.contains(call)) return true;
    m_totals.runningCalls.insert(call);
    return false;
}

Result<> ErasurePlan::addTo(Erasure& erasure, const Event& event) {
    // A run passes over no event with payloads, or it would cover up one whose payloads have vanished.
    const Seq gap = erasure.runs.empty() ? kWidestGapInRun : event.seq - erasure.runs.back().last - 1;
    if (gap == 0 ||
        (gap < kWidestGapInRun &&
         !TRY(m_database.integer(
             R"(SELECT 1 FROM events WHERE seq >= ?1 AND seq < ?2 AND instr(body, '"payloads":'))",
             {event.seq - gap, event.seq}))))
        erasure.runs.back().last = event.seq;
    else
        erasure.runs.push_back({event.seq, event.seq});

    const std::int64_t bytes = payloadBytesOf(event);
    ++erasure.events;
    erasure.bytes += bytes;
    ++m_totals.events;
    m_totals.bytes += bytes;
    if (event.type() == EventType::CallStarted) ++m_totals.calls;
    const Time time = event.time();
    const TimeSpan span = m_totals.span.value_or(TimeSpan{time, time});
    m_totals.span = {std::min(span.first, time), std::max(span.last, time)};
    return {};
}

Result<std::optional<ErasureBatch>> ErasurePlan::next() {
    Erasure erasure{m_order};
    ErasureBatch batch;
    Rows rows = TRY(candidates());
    m_next = m_limits.end;
    for (std::int64_t sealedBytes = 0; TRY(rows.next());) {
        const Event event = Event::parse(rows.integer(0), rows.bytes(1));
        if (!takes(event)) continue;
        sealedBytes += rows.integer(2);
        if (erasure.events == kEventsInBatch || erasure.runs.size() == kRunsInBatch ||
            (erasure.events > 0 && sealedBytes > kSealedBytesInBatch)) {
            erasure.isComplete = false;
            m_next = event.seq;
            break;
        }
        TRY(addTo(erasure, event));
        batch.seqs.push_back(event.seq);
    }
    if (batch.seqs.empty()) return std::nullopt;
    batch.record = erasure.draft();
    if (!erasure.isComplete) batch.record.fields["end"] = m_limits.end;
    json::object fields = m_subject;
    fields.insert(batch.record.fields.begin(), batch.record.fields.end());
    batch.record.fields = std::move(fields);
    return batch;
}

Result<> ErasurePlan::noteTampering(const protocol::Home& home, ErasureBatch& batch) {
    Vault vault(home, TRY(m_database.text("SELECT key FROM head")).value_or(""));
    std::vector<Seq> changed;
    for (const Seq seq : batch.seqs) {
        const auto line = TRY(m_database.text("SELECT body FROM events WHERE seq = ?1", {seq}));
        if (TRY(vault.read(m_database, Event::parse(seq, line.value_or("")))).isDamaged())
            changed.push_back(seq);
    }
    if (changed.empty()) return {};
    batch.record.fields["changed"] = changed.size();
    batch.record.fields["first_changed"] = changed.front();
    json::object& alert = batch.alert.emplace(Draft{EventType::AlertRaised}).fields;
    alert["kind"] = "payload_changed";
    alert["severity"] = "high";
    alert["target"] = fmt::format("#{}", changed.front());
    alert["reason"] = fmt::format("What was erased of event {}{} was not what had been recorded. `gatehouse "
                                  "verify` can no longer show that.",
                                  changed.front(),
                                  changed.size() > 1 ? fmt::format(" and {} more", changed.size() - 1) : "");
    return {};
}

} // namespace gatehouse::audit
