#include "broker/mediation/call_events.h"

#include "broker/mediation/authorizer.h"
#include "broker/mediation/levels.h"
#include "broker/mediation/session.h"
#include "broker/protocol/text.h"

namespace gatehouse::mediation {
namespace {

audit::Draft callEvent(audit::EventType type, const Call& call, const Tool* tool) {
    audit::Draft event = call.event(type);
    if (tool && !tool->isSandboxed()) event.fields["sandboxed"] = false;
    if (call.request.entrance == Entrance::Relay) event.fields["entrance"] = "relay";
    if (call.request.entrance == Entrance::Hook) event.fields["entrance"] = "hook";
    if (call.request.entrance == Entrance::Server) event.fields["entrance"] = "server";
    return event;
}

} // namespace

audit::Draft startedEvent(const Call& call, const Tool* tool, const Ruling& ruling) {
    audit::Draft event = callEvent(audit::EventType::CallStarted, call, tool);
    if (const auto level = tool && tool->isSandboxed() ? levelOf(call) : std::nullopt)
        event.fields["isolation"] = nameOf(*level);
    if (call.need) audit::addAccess(event.fields, call.need->capability, call.need->target);
    ruling.describeIn(event.fields);
    json::value input = call.request.arguments;
    protocol::makePortable(input);
    event.payloads.push_back({"input", json::serialize(input)});
    // A server gets this too. Of a progress token it gets only one of ours.
    json::object meta = call.request.meta;
    meta.erase("progressToken");
    if (!meta.empty() && call.need && call.need->capability == Capability::ToolCall) {
        protocol::makePortable(meta);
        event.payloads.push_back({"meta", json::serialize(meta)});
    }
    return event;
}

std::vector<audit::Draft> finishedEvents(Call& call, const Tool* tool, const Reply& reply) {
    using namespace std::chrono;
    audit::Draft event = callEvent(audit::EventType::CallFinished, call, tool);
    json::object& fields = event.fields;
    fields["outcome"] = nameOf(reply.outcome);
    fields["duration_ms"] = round<milliseconds>(steady_clock::now() - call.arrived).count();
    if (const auto& report = call.measures.report) {
        fields["exit_code"] = report->exitCode;
        fields["cpu_ms"] = report->cpu.count();
        fields["peak_memory"] = report->peakMemory;
        fields["programs"] = toJson(report->programs);
    }
    if (!call.measures.limits.empty()) fields["limits"] = call.measures.limits;
    fields.insert(call.measures.fields.begin(), call.measures.fields.end());
    if (reply.outcome == Outcome::Refused)
        denial(call.refusedBy, textAt(reply.output.facts, "reason")).describeIn(fields);
    else if (call.authorizedBy)
        fields["authorized_by"] = *call.authorizedBy;

    // The streams are recorded whole and raw, so the reply's excerpts of them are left out.
    json::object output = reply.output.relayed.value_or(json::object());
    for (const auto& [key, value] : reply.output.facts)
        if (key != nameOf(Stream::Stdout) && key != nameOf(Stream::Stderr)) output[key] = value;
    if (!call.notes.empty()) output["notes"] = toJson(call.notes);
    if (!reply.output.image.empty()) output["image"] = reply.output.image;
    protocol::makePortable(output);
    event.payloads = std::move(call.measures.payloads);
    event.payloads.push_back({"output", json::serialize(output)});

    std::vector<audit::Draft> events = std::move(call.measures.events);
    events.push_back(std::move(event));
    return events;
}

} // namespace gatehouse::mediation
