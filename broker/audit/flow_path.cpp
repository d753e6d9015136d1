#include "broker/audit/flow_path.h"

namespace gatehouse::audit {
namespace {

constexpr std::int64_t kMostNeighbours = 64;

Result<Origin> originAt(Reader& reader, std::string source, std::string call) {
    Origin origin{std::move(source), std::move(call)};
    if (origin.call.empty()) return origin;
    for (const Event& start : TRY(reader.events({.call = origin.call}, {.limit = 1})))
        origin.callStart = start.seq;
    return origin;
}

Result<std::optional<Origin>> instructionsBefore(Reader& reader, const Event& alert) {
    const json::object& fields = alert.fields;
    if (fields.contains("exposed_by"))
        return TRY(originAt(reader, textAt(fields, "exposed_by"), textAt(fields, "exposed_call")));
    const Filter alerts{.session = textAt(fields, "session"), .type = EventType::AlertRaised};
    for (const Event& earlier : TRY(reader.events(alerts, {{0, alert.seq}, kMostNeighbours})))
        if (textAt(earlier.fields, "kind") == "injection")
            return TRY(originAt(reader, textAt(earlier.fields, "source"), textAt(earlier.fields, "call")));
    return std::nullopt;
}

Result<std::optional<Event>> answerAfter(Reader& reader, const Event& alert) {
    const Filter answers{.call = textAt(alert.fields, "call"), .type = EventType::ConsentAnswered};
    for (Event& answer : TRY(reader.events(answers, {{alert.seq}, kMostNeighbours})))
        if (textAt(answer.fields, "target") == textAt(alert.fields, "target")) return std::move(answer);
    return std::nullopt;
}

} // namespace

Result<FlowPath> readFlowPath(Reader& reader, const Event& alert) {
    const json::object& fields = alert.fields;
    FlowPath path{.sourceKind = textAt(fields, "source_kind"),
                  .capability = enumAt<Capability>(fields, "capability"),
                  .destination = textAt(fields, "target"),
                  .encoding = flagAt(fields, "unreadable") ? "" : textAt(fields, "encoding")};
    path.instructions = TRY(instructionsBefore(reader, alert));
    path.value = TRY(originAt(reader, textAt(fields, "source"), textAt(fields, "source_call")));
    path.answer = TRY(answerAfter(reader, alert));
    return path;
}

} // namespace gatehouse::audit
