#include "broker/mediation/call.h"

#include "broker/mediation/session.h"
#include "broker/protocol/text.h"

#include <algorithm>

namespace gatehouse::mediation {
namespace {

/// If the log fails, so does the call's next step.
Task<> recordUnawaited(audit::Recorder& log, audit::Draft event) {
    std::ignore = co_await log.record(std::move(event));
}

} // namespace

void Ruling::describeIn(json::object& fields) const {
    fields["decision"] = nameOf(verdict.decision);
    fields["rule"] = verdict.rule;
    fields["reason"] = verdict.reason;
    if (authorizedBy) fields["authorized_by"] = *authorizedBy;
}

Call::Call(Session& owner, Request asked, std::unique_ptr<Caller> from)
    : session(owner),
      id(protocol::newId('c')),
      request(std::move(asked)),
      caller(std::move(from)),
      changed(owner.services.loop) {}

const json::object& Call::arguments() const {
    static const json::object kNone;
    return request.arguments.is_object() ? request.arguments.get_object() : kNone;
}

audit::Draft Call::event(audit::EventType type) const {
    audit::Draft event = session.event(type);
    event.fields["call"] = id;
    event.fields["tool"] = protocol::cutAtCharacter(request.tool, kLongestToolName);
    return event;
}

Failure Call::refuse(std::string rule, std::string reason) {
    refusedBy = std::move(rule);
    return Failure(Error{std::move(reason), Fault::Refused});
}

void Call::stop(Stop why) {
    if (!stopped) stopped = std::move(why);
    changed.notify();
}

void Call::note(std::string text) {
    constexpr std::size_t kMaxNotes = 20;
    if (notes.size() > kMaxNotes || std::ranges::count(notes, text) > 0) return;
    notes.push_back(notes.size() < kMaxNotes ? std::move(text)
                                             : "More was blocked than these notes can list.");
}

void Call::raise(audit::Draft alert) {
    if (!isInLog) return measures.events.push_back(std::move(alert));
    session.services.loop.spawn(recordUnawaited(session.services.log, std::move(alert)));
}

void Call::reply(Reply reply) {
    if (std::exchange(m_replied, true)) return;
    Output& output = reply.output;
    output.facts["call"] = id;
    if (!notes.empty()) output.facts["notes"] = toJson(notes);
    for (const std::string& note : notes)
        output.text += fmt::format("\n[Gatehouse: {}]", note);
    caller->reply(std::move(reply));
}

} // namespace gatehouse::mediation
