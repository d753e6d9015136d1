#include "ui/insights/log_source.h"

#include "ui/common/words.h"

#include <algorithm>

namespace gatehouse::ui {
namespace {

bool standsAlone(const audit::Event& event) {
    return !event.fields.contains("call") || std::ranges::count(audit::kNoticeEvents, event.type()) > 0;
}

} // namespace

std::vector<CallRow> LogSource::rowsAt(const std::vector<audit::Seq>& seqs) {
    m_workspaces.clear();
    std::vector<CallRow> rows;
    rows.reserve(seqs.size());
    for (const audit::Seq seq : seqs)
        rows.push_back(rowAt(seq).value_or(CallRow::unreadable(seq)));
    return rows;
}

Result<std::vector<CallRow>> LogSource::rowsOf(const std::vector<std::string>& calls) {
    m_workspaces.clear();
    std::vector<CallRow> rows;
    for (const std::string& call : calls)
        if (const auto seq = find(call)) rows.push_back(TRY(rowAt(*seq)));
    return rows;
}

Result<audit::Seq> LogSource::find(const std::string& call) {
    const auto events = TRY(m_reader.events({.call = call}, {.limit = 1}));
    if (events.empty()) return fail("the log no longer has this call");
    return events.front().seq;
}

audit::Seq LogSource::rowWith(audit::Seq event) {
    const auto found = eventAt(event);
    return !found || standsAlone(*found) ? event : find(textAt(found->fields, "call")).value_or(event);
}

Result<audit::Event> LogSource::eventAt(audit::Seq seq) {
    auto events = TRY(m_reader.eventsAt({&seq, 1}));
    if (events.empty() || events.front().fields.empty()) return fail("event {} cannot be read", seq);
    return std::move(events.front());
}

Result<CallRow> LogSource::rowAt(audit::Seq seq) {
    audit::Event first = TRY(eventAt(seq));
    if (standsAlone(first)) return CallRow::describeNotice(first);
    const audit::CallSummary call = TRY(m_reader.summary(std::move(first)));
    const audit::Content input = TRY(m_reader.payload(call.started, "input"));
    const std::string workspace = TRY(workspaceOf(call.session));
    CallRow row = CallRow::describe(call, parseObject(input.bytes).value_or(json::object()), workspace);
    row.approver = TRY(approverOf(call));
    row.isErased = input.state == audit::PayloadState::Erased;
    return row;
}

Result<std::string> LogSource::workspaceOf(const std::string& session) {
    if (const auto known = m_workspaces.find(session); known != m_workspaces.end()) return known->second;
    const auto events = TRY(m_reader.events({.session = session}, {.limit = 1}));
    return m_workspaces[session] = events.empty() ? "" : textAt(events.front().fields, "workspace");
}

Result<QString> LogSource::approverOf(const audit::CallSummary& call) {
    std::optional<audit::Seq> answer = integerAt(call.started.fields, "authorized_by");
    if (!answer && call.answer == Decision::Allow) {
        const auto own = TRY(m_reader.events(
            {.call = call.id, .type = audit::EventType::ConsentAnswered, .decision = Decision::Allow},
            {.limit = 1}));
        if (!own.empty()) answer = integerAt(own.front().fields, "authorized_by").value_or(own.front().seq);
    }
    if (!answer) return QString();
    const auto event = eventAt(*answer); // a partial bundle may lack it
    return event ? Words::line(textAt(event->fields, "user")) : QString();
}

} // namespace gatehouse::ui
