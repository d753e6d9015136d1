#include "ui/story/verdict.h"

#include <QCoreApplication>

namespace gatehouse::ui {
namespace {

/// The policy's word on the call is in its start. Any other event's is on one access.
Verdict verdictOfPart(const audit::CallSummary& call) {
    if (call.outcome == Outcome::Refused) return Verdict::Blocked;
    if (call.blocked > 0 || enumAt<Decision>(call.started.fields, "decision") == Decision::Deny)
        return Verdict::PartlyBlocked;
    return call.answer ? Verdict::Approved : Verdict::Recorded;
}

} // namespace

bool lacksStart(const audit::CallSummary& call) {
    return call.started.type() != audit::EventType::CallStarted;
}

Verdict verdictOf(Decision decision) {
    if (decision == Decision::Ask) return Verdict::Asked;
    return decision == Decision::Allow ? Verdict::Allowed : Verdict::Blocked;
}

Verdict verdictOf(Decision answer, std::optional<AnsweredBy> by) {
    if (answer == Decision::Allow) return Verdict::Approved;
    return by == AnsweredBy::Withdrawn ? Verdict::Withdrawn : Verdict::Denied;
}

Verdict verdictOf(const audit::CallSummary& call) {
    if (call.waiting) return Verdict::Asked;
    if (call.answer == Decision::Deny) return verdictOf(Decision::Deny, call.answeredBy);
    if (lacksStart(call)) return verdictOfPart(call);
    if (call.decision == Decision::Deny || call.outcome == Outcome::Refused) return Verdict::Blocked;
    if (call.blocked > 0) return Verdict::PartlyBlocked;
    if (textAt(call.started.fields, "rule") == "hook.undecided") return Verdict::Recorded;
    return call.answer ? Verdict::Approved : verdictOf(call.decision);
}

VerdictLook lookOf(Verdict verdict) {
    using App = QCoreApplication;
    switch (verdict) {
    case Verdict::Allowed: return {App::translate("Verdict", "Allowed"), "allowed", Tone::Good};
    case Verdict::Asked: return {App::translate("Verdict", "Asked"), "asked", Tone::Caution};
    case Verdict::Approved: return {App::translate("Verdict", "Approved"), "allowed", Tone::Accent};
    case Verdict::Denied: return {App::translate("Verdict", "Denied"), "blocked", Tone::Bad};
    case Verdict::Withdrawn: return {App::translate("Verdict", "Withdrawn"), "offline", Tone::Muted};
    case Verdict::PartlyBlocked:
        return {App::translate("Verdict", "Partly blocked"), "warning", Tone::Caution};
    case Verdict::Blocked: return {App::translate("Verdict", "Blocked"), "blocked", Tone::Bad};
    case Verdict::Recorded: return {App::translate("Verdict", "Recorded"), "info", Tone::Muted};
    case Verdict::Alert: return {App::translate("Verdict", "Alert"), "warning", Tone::Bad};
    }
    std::unreachable();
}

} // namespace gatehouse::ui
