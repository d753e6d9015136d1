#pragma once

#include "broker/audit/event.h"

namespace gatehouse::audit {

enum class AlertKind { Injection, Request, Flow, Quota, Denials, Anomaly, ToolChanged, Integrity };
constexpr auto namesOf(AlertKind) {
    return names("injection", "request", "flow", "quota", "denials", "anomaly", "tool_changed", "integrity");
}

enum class Severity { Low, Medium, High };
constexpr auto namesOf(Severity) {
    return names("low", "medium", "high");
}

/// Makes an alert of an event that has its ids. The reason says what was seen and where it came from. It
/// cannot be erased, so an excerpt belongs in a payload.
inline Draft asAlert(Draft event, AlertKind kind, Severity severity, std::string_view reason) {
    event.type = EventType::AlertRaised;
    event.fields["kind"] = nameOf(kind);
    event.fields["severity"] = nameOf(severity);
    event.fields["reason"] = reason;
    return event;
}

} // namespace gatehouse::audit
