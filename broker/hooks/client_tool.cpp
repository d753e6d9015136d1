#include "broker/hooks/client_tool.h"

#include "broker/mediation/authorizer.h"
#include "broker/mediation/session.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::hooks {
namespace {

using clients::Moment;
using mediation::Call;
using mediation::Output;

constexpr const char* kUnreported = "The client did not report whether this call ran, or how it ended.";

void recordOnly(Call& call, const char* rule, const char* reason) {
    call.ruling = {{Decision::Allow, rule, reason}};
}

} // namespace

ClientTool::ClientTool(clients::HookEvent event, std::shared_ptr<Hazards> hazards)
    : m_event(std::move(event)), m_hazards(std::move(hazards)) {}

ClientTool* ClientTool::awaitingIn(const Call& call) {
    auto* tool = dynamic_cast<ClientTool*>(call.request.handler.get());
    return tool && call.hasReplied() && !call.stopped && tool->m_event.moment == Moment::Before ? tool
                                                                                                : nullptr;
}

/// Of two equal calls without an id, the older is the likelier never to have run.
std::optional<std::string> ClientTool::report(mediation::Session& session, clients::HookEvent& after) {
    for (const auto& [id, call] : session.calls | std::views::reverse) {
        ClientTool* tool = awaitingIn(*call);
        if (!tool) continue;
        const clients::HookEvent& before = tool->m_event;
        if (before.session != after.session || before.tool != after.tool || before.useId != after.useId ||
            (after.useId.empty() && call->request.arguments != after.input))
            continue;
        tool->m_event = std::move(after);
        call->changed.notify();
        return id;
    }
    return std::nullopt;
}

void ClientTool::makeRoomIn(const mediation::Session& session) {
    std::size_t count = 0;
    std::size_t bytes = 0;
    for (const auto& [id, call] : session.calls | std::views::reverse) {
        if (!awaitingIn(*call)) continue;
        bytes += call->request.size;
        if (++count >= kMaxUnreported || bytes > kMaxUnreportedBytes)
            call->stop({Outcome::Interrupted, kUnreported});
    }
}

Task<Result<std::optional<mediation::Need>>> ClientTool::plan(Call& call) {
    if (m_event.moment == Moment::After) {
        recordOnly(call, "hook.undecided",
                   "Nothing was decided: the client reported this call after it had run.");
        co_return std::nullopt;
    }
    const auto action = clients::actionOf(m_event);
    CO_CHECK(action);
    m_event.input = nullptr; // the call has it
    if (m_hazards) {
        auto needs = co_await needsOutside(call, *action, m_event.folder, *m_hazards);
        CO_CHECK(needs);
        m_needs = std::move(*needs);
    } else {
        m_needs = needsInside(call, *action, m_event.folder);
    }

    if (m_needs.empty() && action->deed == clients::Deed::Bookkeeping)
        recordOnly(call, "hook.bookkeeping", "This tool touches only the client's own conversation.");
    else if (m_needs.empty())
        recordOnly(call, "hook.sandboxed", "The sandbox and its gate decide what this tool can reach.");
    if (m_needs.empty()) co_return std::nullopt;

    // Nobody is asked about one file of a patch that another dooms.
    const auto denied = std::ranges::find_if(m_needs, [&](const mediation::Need& need) {
        return mediation::decide(call.session, need).verdict.decision == Decision::Deny;
    });
    co_return denied == m_needs.end() ? m_needs.front() : *denied;
}

Task<Result<>> ClientTool::letThrough(Call& call) {
    for (const mediation::Need& need : m_needs) {
        if (need.target == call.need->target) continue;
        const auto allowed = co_await mediation::authorize(call, need);
        CO_CHECK(allowed);
        if (call.stopped) co_return fail("{}", call.stopped->reason);
    }
    const bool byPerson = call.authorizedBy || call.ruling.verdict.cause != protocol::AskCause::NoRule;
    mediation::Reply reply;
    reply.output.facts["approved"] = byPerson && m_needs.size() == 1;
    m_needs.clear();
    makeRoomIn(call.session);
    call.reply(std::move(reply));
    co_return Result<>();
}

Output ClientTool::reportedOutput(Call& call) {
    Output output;
    output.facts["response"] = std::move(m_event.response);
    output.isError = m_event.outcome == Outcome::Error;
    if (m_event.outcome == Outcome::Cancelled) {
        call.stopped = mediation::Stop{Outcome::Cancelled, "The client interrupted it."};
        call.measures.wasCutShort = true;
    }
    return output;
}

Task<Result<Output>> ClientTool::run(Call& call) {
    if (m_event.moment == Moment::Before) {
        const auto allowed = co_await letThrough(call);
        CO_CHECK(allowed);
    }
    while (m_event.moment == Moment::Before && !call.stopped)
        co_await call.changed.wait();
    if (m_event.moment == Moment::After) co_return reportedOutput(call);
    // Whatever stopped the wait did not stop the client's tool.
    call.stopped = mediation::Stop{Outcome::Interrupted, kUnreported};
    co_return fail("{}", kUnreported);
}

} // namespace gatehouse::hooks
