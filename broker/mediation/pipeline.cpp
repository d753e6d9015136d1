#include "broker/mediation/pipeline.h"

#include "broker/mediation/authorizer.h"
#include "broker/mediation/call_events.h"
#include "broker/mediation/obstacles.h"
#include "broker/mediation/session.h"

namespace gatehouse::mediation {
namespace {

constexpr std::size_t kMaxCallsPerSession = 4096;
constexpr std::size_t kMaxRequestBytesPerSession = 256 * 1024 * 1024;

/// The front door goes by the rule before the log has it, to hold back a flood.
Ruling turnAway(Call& call, const std::string& rule, const std::string& reason) {
    call.refusedBy = rule;
    return denial(rule, reason);
}

/// Why a call cannot even be weighed, if so.
std::optional<Ruling> screen(Call& call, const Tool* tool) {
    const Session& session = call.session;
    const PolicySource& policy = session.services.policy;
    if (session.ended == SessionEnd::Stopped)
        return denial("session.stopped", "The user stopped this session.");
    if (session.calls.size() > kMaxCallsPerSession || session.requestBytes > kMaxRequestBytesPerSession)
        return turnAway(
            call, "limits.calls",
            fmt::format(
                "A session may have {} calls, of {} MiB in all, under way at once. Wait for some to finish.",
                kMaxCallsPerSession, kMaxRequestBytesPerSession >> 20));
    // A call that makes no sense counts toward the quota too.
    if (policy.current())
        for (const auto& guard : session.guards())
            if (auto objection = guard->admit(call))
                return turnAway(call, objection->rule, objection->reason);
    if (!call.request.malformed.empty()) return denial("malformed", call.request.malformed);
    // Without a policy, or once the session has ended, nobody can tell which servers there are.
    if (!tool && policy.current() && !session.ended)
        return denial("malformed", "There is no tool of this name; tools/list names them all.");
    if (!policy.current())
        return denial("policy.invalid",
                      fmt::format("No call can run until the user mends the policy: {}", policy.problem()));
    if (!tool) return denial("session.stopped", "This session has ended.");
    // The `tools` list is about the tools that Gatehouse offers, and not about what the person has set up.
    if (call.request.entrance != Entrance::Tools) return std::nullopt;
    if (!tool->isOffered(session.settings()))
        return denial("tool.off", "The user's policy does not turn this tool on.");
    Ruling ruling{policy.current()->decideTool(session.subject(), tool->name())};
    return ruling.verdict.decision == Decision::Deny ? std::optional(ruling) : std::nullopt;
}

/// A rule can allow host.exec for a client's own shell, but not for a command that Gatehouse would start.
Ruling insistOnAsking(Ruling ruling) {
    if (ruling.allows())
        ruling = {{Decision::Ask, "default.host.exec", "No rule can allow a command outside the sandbox."}};
    ruling.verdict.rememberable = false;
    return ruling;
}

Task<Ruling> weigh(Call& call, Tool* tool) {
    if (auto refusal = screen(call, tool)) co_return std::move(*refusal);
    auto need = co_await tool->plan(call);
    if (!need) co_return denial(call.refusedBy.empty() ? "malformed" : call.refusedBy, need.error().message);
    call.need = std::move(*need);
    if (call.need) {
        Ruling ruling = !tool->isSandboxed() && call.request.entrance == Entrance::Tools
                            ? insistOnAsking(decide(call.session, *call.need))
                            : rule(call, *call.need);
        co_return co_await consultGuards(call, *call.need, std::move(ruling));
    }
    if (call.ruling.allows()) co_return call.ruling; // the tool has its own reason for needing nothing
    Ruling own{{Decision::Allow, "session.own", "It concerns only what is the session's own."}};
    co_return own;
}

Task<Result<Output>> carryOut(Call& call, Tool* tool, Ruling ruling) {
    if (ruling.verdict.decision == Decision::Deny && !call.need) {
        noteObstacle(call, {}, {.rule = ruling.verdict.rule, .tool = call.request.tool});
        co_return call.refuse(ruling.verdict.rule, ruling.verdict.reason);
    }
    if (call.need) {
        const auto allowed = co_await enforce(call, *call.need, std::move(ruling));
        CO_CHECK(allowed);
    }
    if (call.stopped) co_return fail("{}", call.stopped->reason);
    co_return co_await tool->run(call);
}

Reply refusalReply(const Call& call, const Tool* tool, const std::string& rule, const std::string& reason) {
    Reply reply{Outcome::Refused, tool ? tool->refusal(call) : Output(),
                !tool && call.request.malformed.empty() && rule == "malformed"};
    reply.output.text.insert(0, fmt::format("Refused: {} (rule: {})", reason, rule));
    reply.output.isError = true;
    reply.output.facts["refused"] = true;
    reply.output.facts["reason"] = reason;
    reply.output.facts["rule"] = rule;
    return reply;
}

Reply errorReply(Outcome outcome, const std::string& message) {
    return {outcome, {{{"error", message}}, message, true}};
}

Reply unrecordedReply(const Call& call, const Tool* tool, const Error& why) {
    Reply reply =
        refusalReply(call, tool, "log.unavailable",
                     fmt::format("Gatehouse cannot write its log, so nothing may run: {}", why.message));
    reply.outcome = Outcome::Error;
    return reply;
}

Reply conclude(Call& call, const Tool* tool, Result<Output> result) {
    if (result) {
        const Outcome outcome = result->isError ? Outcome::Error : Outcome::Ok;
        // A stop that came after the work was done stopped nothing.
        return {call.stopped && call.measures.wasCutShort ? call.stopped->outcome : outcome,
                std::move(*result)};
    }
    const Error& error = result.error();
    if (error.fault == Fault::Refused) return refusalReply(call, tool, call.refusedBy, error.message);
    return call.stopped ? errorReply(call.stopped->outcome, call.stopped->reason)
                        : errorReply(Outcome::Error, error.message);
}

/// A built-in tool is its session's, so the pointer to it owns nothing.
Task<std::shared_ptr<Tool>> identify(Call& call) {
    const Call::Request& request = call.request;
    const Session& session = call.session;
    if (request.handler) co_return request.handler;
    if (Tool* builtIn = request.only.empty() ? session.findTool(request.tool) : nullptr)
        co_return std::shared_ptr<Tool>(std::shared_ptr<void>(),
                                        builtIn->entrance() == request.entrance ? builtIn : nullptr);
    if (!session.gateway() || session.ended || !request.malformed.empty()) co_return nullptr;
    co_return co_await session.gateway()->find(call);
}

Task<Result<Reply>> travel(Call& call, Tool* tool) {
    Services& services = call.session.services;
    Ruling ruling = co_await weigh(call, tool);
    std::vector<audit::Draft> opening = std::exchange(call.measures.events, {});
    opening.insert(opening.begin(), startedEvent(call, tool, ruling));
    call.isInLog = true;
    const auto started = co_await services.log.record(std::move(opening));
    CO_CHECK(started);

    auto result = co_await carryOut(call, tool, std::move(ruling));
    co_await call.session.network().finish(call);
    Reply reply = conclude(call, tool, std::move(result));
    reply.output.facts.insert(call.measures.facts.begin(), call.measures.facts.end());
    reply.output.text += call.measures.text;
    co_await inspectReply(call, reply);
    const auto finished = co_await services.log.record(finishedEvents(call, tool, reply));
    if (finished) co_return reply;
    call.notes.clear();
    co_return errorReply(Outcome::Error,
                         fmt::format("The call has ended and may have had its effect, but its result is "
                                     "withheld, since Gatehouse cannot write its log: {}",
                                     finished.error().message));
}

} // namespace

Task<> mediate(Call& call) {
    const auto refreshed = co_await call.session.services.policy.refresh();
    const std::shared_ptr<Tool> tool = co_await identify(call);
    Result<Reply> travelled;
    if (refreshed)
        travelled = co_await travel(call, tool.get());
    else
        travelled = Failure(refreshed.error());
    Reply reply = travelled ? std::move(*travelled) : unrecordedReply(call, tool.get(), travelled.error());
    reply.toolHasOutputSchema = tool && tool->hasOutputSchema();
    call.reply(std::move(reply));
}

} // namespace gatehouse::mediation
