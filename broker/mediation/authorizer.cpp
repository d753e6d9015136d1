#include "broker/mediation/authorizer.h"

#include "broker/mediation/session.h"
#include "broker/policy/access.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::mediation {
namespace {

using consent::Settlement;

Ruling byEarlierAnswer(Decision decision, std::string rule, std::string reason,
                       std::optional<audit::Seq> answer) {
    Ruling ruling{{decision, std::move(rule), std::move(reason)}, std::nullopt, true};
    if (decision == Decision::Allow) ruling.authorizedBy = answer;
    return ruling;
}

/// Whether a pass from request_access settles an ask.
bool opens(const Pass& pass, const Session& session, const Need& need) {
    if (!targetIsPath(need.capability) || !isWithin(need.target, pass.opening.path)) return false;
    const policy::FileAccess access(*session.services.policy.current(), session.subject(), {pass.opening},
                                    currentTime());
    return access.at(need.target) >=
           (need.capability == Capability::FsWrite ? policy::Access::Write : policy::Access::Read);
}

protocol::ConsentRequest requestFor(const Call& call, const Need& need, const policy::Verdict& verdict) {
    const Session& session = call.session;
    return {.agent = session.subject().agent,
            .session = session.id,
            .call = call.id,
            .tool = call.request.tool,
            .workspace = session.subject().workspace,
            .mode = session.mode,
            .sessionStarted = session.started,
            .capability = need.capability,
            .target = need.target,
            .targetIsFolder = need.targetIsFolder,
            .details = need.details,
            .reason = need.reason,
            .cause = verdict.cause,
            .rule = verdict.rule,
            .ruleReason = verdict.ruleReason,
            .rememberable = verdict.rememberable};
}

Task<Result<Settlement>> ask(Call& call, const Need& need, const policy::Verdict& verdict) {
    Services& services = call.session.services;
    consent::Ticket ticket{requestFor(call, need, verdict), call.changed};
    const auto submitted =
        co_await services.desk.submit(ticket, services.policy.current()->consent().timeout);
    if (!submitted && submitted.error().fault == Fault::Refused)
        co_return call.refuse("consent.queue", submitted.error().message);
    CO_CHECK(submitted);
    if (!ticket.settlement) call.caller->showWaiting(ticket.request);
    while (!ticket.settlement) {
        if (call.stopped) services.desk.withdraw(ticket);
        co_await call.changed.wait();
    }
    // The question that it was joining was settled before the person could see this call in it.
    if (*ticket.settlement && (*ticket.settlement)->answer.by == AnsweredBy::Withdrawn && !call.stopped)
        co_return co_await ask(call, need, verdict);
    co_return std::move(*ticket.settlement);
}

Failure refuseAsAnswered(Call& call, const protocol::ConsentAnswer& answer) {
    switch (answer.by) {
    case AnsweredBy::Timeout:
        return call.refuse("consent.timeout", "This needs the user's approval, and no answer came in time.");
    case AnsweredBy::Withdrawn: return fail("the request was withdrawn");
    default: return call.refuse("consent.denied", "The user denied this.");
    }
}

/// A rule may open a file that came after the session's view was built, so the call carries its own path.
void openFor(Call& call, const Need& need, policy::Basis basis) {
    if (targetIsPath(need.capability))
        call.openings.push_back({need.target, need.capability == Capability::FsWrite, basis});
}

Task<Result<>> recordDecision(Call& call, const Need& need, const Ruling& ruling) {
    audit::Draft event = call.event(audit::EventType::AccessDecided);
    audit::addAccess(event.fields, need.capability, need.target);
    ruling.describeIn(event.fields);
    const auto recorded = co_await call.session.services.log.record(std::move(event));
    CO_CHECK(recorded);
    co_return Result<>();
}

Task<Result<>> obtainConsent(Call& call, const Need& need, const policy::Verdict& verdict) {
    const auto settled = co_await ask(call, need, verdict);
    CO_CHECK(settled);
    const protocol::ConsentAnswer& answer = settled->answer;
    call.personsMessage = answer.message;
    if (!answer.message.empty()) call.notes.push_back("The user says: " + answer.message);
    if (answer.decision != Decision::Allow) co_return refuseAsAnswered(call, answer);

    // An answer settles an ask and never a deny, and the policy may have changed during the wait.
    const auto refreshed = co_await call.session.services.policy.refresh();
    CO_CHECK(refreshed);
    const Ruling now = decide(call, need);
    if (now.verdict.decision == Decision::Deny) {
        const auto recorded = co_await recordDecision(call, need, now);
        CO_CHECK(recorded);
        co_return call.refuse(now.verdict.rule, now.verdict.reason);
    }
    call.authorizedBy = settled->authorizedBy;
    // A grant opens the path by itself, so that revoking it closes the path again.
    if (answer.scope == Scope::Once) openFor(call, need, policy::Basis::Answer);
    co_return Result<>();
}

} // namespace

void Ruling::describeIn(json::object& fields) const {
    fields["decision"] = nameOf(verdict.decision);
    fields["rule"] = verdict.rule;
    fields["reason"] = verdict.reason;
    if (authorizedBy) fields["authorized_by"] = *authorizedBy;
}

Ruling denial(std::string rule, std::string reason) {
    return {{Decision::Deny, std::move(rule), std::move(reason)}};
}

Ruling decide(const Call& call, const Need& need) {
    const Session& session = call.session;
    const Time now = currentTime();
    Ruling ruling{
        session.services.policy.current()->decide(session.subject(), need.capability, need.target, now)};
    if (ruling.verdict.decision != Decision::Ask) return ruling;

    const protocol::Grant* grant =
        consent::findGrant(session.services.grants.all(), session.asker(), need.capability, need.target, now);
    if (grant && grant->decision == Decision::Deny)
        return byEarlierAnswer(Decision::Deny, grant->id,
                               "The user denied this earlier, and had the answer remembered.", {});
    if (grant && ruling.verdict.rememberable)
        return byEarlierAnswer(Decision::Allow, grant->id,
                               "The user allowed this earlier, and had the answer remembered.",
                               grant->authorizedBy);
    return ruling;
}

Ruling rule(Call& call, const Need& need) {
    Ruling ruling = decide(call, need);
    if (ruling.verdict.decision != Decision::Ask) return ruling;
    std::vector<Pass>& passes = call.session.passes;
    const auto found =
        std::ranges::find_if(passes, [&](const Pass& pass) { return opens(pass, call.session, need); });
    if (found == passes.end()) return ruling;
    ruling = byEarlierAnswer(Decision::Allow, "consent.once", "The user allowed this for one call.",
                             found->authorizedBy);
    call.openings.push_back(found->opening);
    passes.erase(found);
    return ruling;
}

Task<Result<>> enforce(Call& call, Need need, Ruling ruling) {
    const policy::Verdict& verdict = ruling.verdict;
    if (verdict.decision == Decision::Deny) co_return call.refuse(verdict.rule, verdict.reason);
    if (verdict.decision == Decision::Ask) co_return co_await obtainConsent(call, need, verdict);
    if (ruling.authorizedBy) call.authorizedBy = ruling.authorizedBy;
    if (!ruling.byEarlierAnswer) openFor(call, need, policy::Basis::Rule);
    co_return Result<>();
}

Task<Result<>> authorize(Call& call, Need need) {
    Ruling ruling = rule(call, need);
    const auto recorded = co_await recordDecision(call, need, ruling);
    CO_CHECK(recorded);
    co_return co_await enforce(call, std::move(need), std::move(ruling));
}

} // namespace gatehouse::mediation
