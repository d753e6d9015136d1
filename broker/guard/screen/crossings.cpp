#include "broker/guard/screen/crossings.h"

#include "broker/net/fetch/url.h"
#include "broker/protocol/text.h"
#include "sandbox/os/paths.h"

namespace gatehouse::guard {
namespace {

using mediation::Entrance;

/// A connection that a command makes, or a redirect, is a later need, and not what the agent asked for.
bool isWhatCallAskedFor(const Call& call, const Need& need) {
    return call.need && call.need->capability == need.capability && call.need->target == need.target &&
           call.request.entrance != Entrance::Run && call.request.entrance != Entrance::Server;
}

bool isFetchOfPage(const Call& call) {
    return call.need && call.need->capability == Capability::NetConnect &&
           (call.request.tool == "fetch_url" || call.request.entrance == Entrance::Hook);
}

} // namespace

bool carriesRequest(const Call& call, const Need& need) {
    // Only the first ruling of a call, since the gate rules on a fetch's host again.
    if (!isWhatCallAskedFor(call, need) || call.ruling.allows()) return false;
    return need.capability == Capability::ToolCall || need.capability == Capability::AgentSpawn ||
           isFetchOfPage(call);
}

bool crossesBoundary(const Call& call, const Need& need) {
    if (call.session.mode == Mode::Hooked && targetIsPath(need.capability))
        return !isWithin(need.target, call.session.subject().workspace);
    return carriesRequest(call, need) ||
           (need.capability == Capability::HostExec && isWhatCallAskedFor(call, need));
}

bool writesUnreviewed(const Call& call, const Need& need) {
    const bool writes = need.capability == Capability::FsWrite;
    if (call.session.mode == Mode::Hooked) return writes || need.capability == Capability::HostExec;
    return (writes || need.capability == Capability::Exec) && call.session.mode != Mode::Server &&
           call.session.settings().writes == policy::Writes::Direct;
}

const json::object* readablePartOf(const Call& call, const mediation::Reply& reply) {
    const Entrance entrance = call.request.entrance;
    if (entrance == Entrance::Run || entrance == Entrance::Server || reply.outcome == Outcome::Refused)
        return nullptr;
    // The end of a command that has answered already reaches the agent through read_output.
    if (call.hasReplied() && entrance != Entrance::Hook) return nullptr;
    if (call.need && call.need->capability == Capability::ChangesApply) return nullptr;
    // A client reports the whole file that it has edited, and does not show that to its model.
    if (call.need && call.need->capability == Capability::FsWrite) return nullptr;
    return reply.output.relayed ? &*reply.output.relayed : &reply.output.facts;
}

bool comesFromOutside(const Call& call) {
    return isFetchOfPage(call) || (call.need && call.need->capability == Capability::ToolCall);
}

std::string sourceOfResult(const Call& call, const mediation::Reply& reply) {
    if (isFetchOfPage(call))
        if (const auto last = net::Url::parse(textAt(reply.output.facts, "url")))
            return last->endpoint.text();
    const bool isNamed = call.need && !targetIsCommand(call.need->capability);
    const std::string& name = isNamed ? call.need->target : call.request.tool;
    if (isNamed && targetIsPath(call.need->capability)) return name;
    constexpr std::size_t kLongestSourceName = 300;
    return std::string(protocol::cutAtCharacter(name, kLongestSourceName));
}

} // namespace gatehouse::guard
