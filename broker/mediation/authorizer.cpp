#include "broker/mediation/authorizer.h"

#include "broker/mediation/levels.h"
#include "broker/mediation/obstacles.h"
#include "broker/mediation/session.h"
#include "broker/mediation/unsandboxed.h"
#include "broker/policy/access.h"
#include "broker/protocol/text.h"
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

/// The command from which a need arose. A dialog needs no more than the start of it.
std::string causeOf(const Call& call, const Need& need) {
    constexpr std::size_t kLongestCause = 4096;
    if (!usesNetwork(need.capability) || !call.need || !targetIsCommand(call.need->capability)) return {};
    const std::string& command = call.need->target;
    return fmt::format("{}{}", protocol::cutAtCharacter(command, kLongestCause),
                       command.size() > kLongestCause ? "…" : "");
}

protocol::ConsentRequest requestFor(const Call& call, const Need& need, const policy::Verdict& verdict) {
    const Session& session = call.session;
    // No review or gate comes after a hook, so the person sees here what would be written or fetched.
    const bool showsInput =
        call.request.entrance == Entrance::Hook &&
        (need.capability == Capability::FsWrite || need.capability == Capability::NetConnect);
    return {.agent = session.subject().agent,
            .session = session.id,
            .call = call.id,
            .tool = call.request.tool,
            .workspace = session.subject().workspace,
            .mode = session.mode,
            .sessionStarted = session.started,
            .isolation = levelOf(call),
            .server = session.subject().server,
            .capability = need.capability,
            .target = need.target,
            .targetIsFolder = need.targetIsFolder,
            .details = need.details,
            .reason = need.reason,
            .command = causeOf(call, need),
            .secrets = need.secrets,
            .resolvedFrom = need.resolvedFrom,
            .recipients = need.recipients,
            .arguments = showsInput ? call.arguments() : need.use.arguments,
            .description = need.description,
            .toolChange = need.toolChange,
            .cause = verdict.cause,
            .rule = verdict.rule,
            .ruleReason = verdict.ruleReason,
            .warnings = need.warnings,
            .rememberable = verdict.rememberable};
}

bool isCutOff(const Session& session, const Need& need) {
    return session.networkState == NetworkState::Cut && usesNetwork(need.capability);
}

Ruling cutOff(const Session& session) {
    return denial(kCutRule, session.cutReason());
}

bool wantsAnswer(const Call& call, const Need& need) {
    return !call.stopped && !call.isWindingUp && !isCutOff(call.session, need);
}

Task<Result<Settlement>> ask(Call& call, const Need& need, const policy::Verdict& verdict) {
    Services& services = call.session.services;
    consent::Ticket ticket{requestFor(call, need, verdict), call.changed, call.session.asker().giver};
    const auto submitted =
        co_await services.desk.submit(ticket, services.policy.current()->consent().timeout);
    CO_CHECK(submitted);
    if (!ticket.settlement) call.caller->showWaiting(ticket.request);
    if (!ticket.settlement) call.session.showWaitingAbove(ticket.request);
    while (!ticket.settlement) {
        if (!wantsAnswer(call, need)) services.desk.withdraw(ticket);
        co_await call.changed.wait();
    }
    // The question that it was joining was settled before the person could see this call in it.
    if (*ticket.settlement && (*ticket.settlement)->answer.by == AnsweredBy::Withdrawn &&
        wantsAnswer(call, need))
        co_return co_await ask(call, need, verdict);
    co_return std::move(*ticket.settlement);
}

Ruling asAnswered(const Need& need, const Settlement& settled) {
    const protocol::ConsentAnswer& answer = settled.answer;
    Ruling ruling = denial("consent.denied", "The user denied this.");
    if (answer.by == AnsweredBy::Timeout)
        ruling = denial("consent.timeout", "This needs the user's approval, and no answer came in time.");
    if (answer.decision == Decision::Allow) {
        ruling = {{Decision::Allow, "consent.allowed", "The user allowed this."}, settled.authorizedBy};
        // A grant for the host says nothing about a secret.
        if (answer.by != AnsweredBy::Grant) ruling.secrets = need.secrets;
    }
    ruling.byAnswer = true;
    ruling.isOnce = answer.scope == Scope::Once;
    ruling.personsMessage = answer.message;
    return ruling;
}

Ruling byVoucherOrPass(std::optional<audit::Seq> answer) {
    Ruling ruling =
        byEarlierAnswer(Decision::Allow, "consent.once", "The user allowed this for one call.", answer);
    ruling.isOnce = true;
    return ruling;
}

/// A rule may open a file that came after the session's view was built, so the call carries its own path.
void openFor(Call& call, const Need& need, policy::Basis basis) {
    if (targetIsPath(need.capability))
        call.openings.push_back({need.target, need.capability == Capability::FsWrite, basis});
}

policy::Verdict byPolicy(const Session& session, const Need& need, Time now) {
    const policy::Policy& policy = *session.services.policy.current();
    if (!need.resolvedFrom.empty())
        return policy.decideAddress(session.subject(), need.target, policy::Reach::Local, now);
    if (need.capability != Capability::ToolCall)
        return policy.decide(session.subject(), need.capability, need.target, now);
    policy::Verdict verdict = policy.decideCall(session.subject(), need.target, need.use, now);
    if (!need.toolChange || verdict.decision != Decision::Allow) return verdict;
    return {Decision::Ask, "tool_changed",
            "This tool has changed since it was first seen, so a person must decide."};
}

Task<Result<Ruling>> putToPerson(Call& call, const Need& need, const Ruling& ruling) {
    const auto settled = co_await ask(call, need, ruling.verdict);
    if (!settled && settled.error().fault == Fault::Refused)
        co_return denial("consent.queue", settled.error().message);
    CO_CHECK(settled);
    if (settled->answer.by == AnsweredBy::Withdrawn && isCutOff(call.session, need))
        co_return cutOff(call.session);
    if (settled->answer.by == AnsweredBy::Withdrawn)
        co_return Failure(Error{"the request was withdrawn", Fault::Failed, ECANCELED});
    Ruling answered = asAnswered(need, *settled);
    if (!answered.personsMessage.empty()) call.note("The user says: " + answered.personsMessage);
    if (!answered.allows()) co_return answered;

    // An answer settles an ask and never a deny, and the policy may have changed during the wait.
    const auto refreshed = co_await call.session.services.policy.refresh();
    CO_CHECK(refreshed);
    Ruling now = decide(call.session, need);
    if (now.verdict.decision != Decision::Deny) co_return answered;
    const auto recorded = co_await recordRuling(call, need, now);
    CO_CHECK(recorded);
    now.personsMessage = answered.personsMessage;
    co_return now;
}

} // namespace

Ruling denial(std::string rule, std::string reason) {
    return {{Decision::Deny, std::move(rule), std::move(reason)}};
}

Ruling decide(const Session& session, const Need& need) {
    if (isCutOff(session, need)) return cutOff(session);
    const Time now = currentTime();
    Ruling ruling{byPolicy(session, need, now)};
    if (session.mode == Mode::Hooked)
        ruling.verdict = withoutSandbox(std::move(ruling.verdict), need, session.settings().isolation);
    if (ruling.verdict.decision != Decision::Ask) return ruling;

    const protocol::Grant* grant = consent::findGrant(session.services.grants.all(), session.asker(),
                                                      need.capability, need.target, need.use.arguments, now);
    if (grant && grant->decision == Decision::Deny)
        return byEarlierAnswer(Decision::Deny, grant->id,
                               "The user denied this earlier, and had the answer remembered.", {});
    if (grant && ruling.verdict.rememberable && !need.toolChange)
        return byEarlierAnswer(Decision::Allow, grant->id,
                               "The user allowed this earlier, and had the answer remembered.",
                               grant->authorizedBy);
    return ruling;
}

Ruling rule(Call& call, const Need& need) {
    Session& session = call.session;
    Ruling ruling = decide(session, need);
    if (ruling.verdict.decision != Decision::Ask) return ruling;
    const auto pass =
        std::ranges::find_if(session.passes, [&](const Pass& each) { return opens(each, session, need); });
    const auto voucher = std::ranges::find_if(session.vouchers, [&](const Voucher& each) {
        return each.capability == need.capability && each.target == need.target;
    });
    if (pass != session.passes.end()) {
        ruling = byVoucherOrPass(pass->authorizedBy);
        call.openings.push_back(pass->opening);
        session.passes.erase(pass);
    } else if (voucher != session.vouchers.end()) {
        ruling = byVoucherOrPass(voucher->authorizedBy);
        session.vouchers.erase(voucher);
    }
    return ruling;
}

Task<Result<>> recordRuling(Call& call, const Need& need, const Ruling& ruling) {
    audit::Draft event = call.event(audit::EventType::AccessDecided);
    audit::addAccess(event.fields, need.capability, need.target);
    if (!need.resolvedFrom.empty()) event.fields["resolved_from"] = need.resolvedFrom;
    if (!need.recipients.empty()) event.fields["recipients"] = toJson(need.recipients);
    ruling.describeIn(event.fields);
    const auto recorded = co_await call.session.services.log.record(std::move(event));
    CO_CHECK(recorded);
    co_return Result<>();
}

Task<Result<Ruling>> settle(Call& call, Need need, Ruling ruling) {
    Result<Ruling> settled = std::move(ruling);
    if (settled->verdict.decision == Decision::Ask) settled = co_await putToPerson(call, need, *settled);
    CO_CHECK(settled);
    for (const auto& guard : call.session.guards())
        guard->noticeRuling(call, need, *settled);
    co_return settled;
}

Task<Result<Ruling>> clear(Call& call, Need need) {
    Ruling ruling = rule(call, need);
    ruling = co_await consultGuards(call, need, std::move(ruling));
    const auto recorded = co_await recordRuling(call, need, ruling);
    CO_CHECK(recorded);
    co_return co_await settle(call, std::move(need), std::move(ruling));
}

Task<Result<>> enforce(Call& call, Need need, Ruling ruling) {
    const bool asks = ruling.verdict.decision == Decision::Ask;
    const policy::Verdict question = ruling.verdict;
    const auto settled = co_await settle(call, need, std::move(ruling));
    CO_CHECK(settled);
    if (asks) call.personsMessage = settled->personsMessage;
    if (!settled->allows()) {
        // No rule of the policy would have spared a guard's question.
        if (asks && question.cause == protocol::AskCause::Guard && settled->byAnswer)
            call.note(
                fmt::format("A guard had the user asked: {} (rule: {})", question.reason, question.rule));
        else
            noteObstacle(call, {}, obstacleTo(call, need, settled->verdict));
        co_return call.refuse(settled->verdict.rule, settled->verdict.reason);
    }
    if (settled->authorizedBy) call.authorizedBy = settled->authorizedBy;
    if (!settled->byAnswer) openFor(call, need, policy::Basis::Rule);
    // A grant opens the path by itself, so that revoking it closes the path again.
    if (asks && settled->isOnce) openFor(call, need, policy::Basis::Answer);
    if (call.need && call.need->capability == need.capability && call.need->target == need.target)
        call.ruling = *settled;
    co_return Result<>();
}

Task<Result<>> authorize(Call& call, Need need) {
    Ruling ruling = rule(call, need);
    ruling = co_await consultGuards(call, need, std::move(ruling));
    const auto recorded = co_await recordRuling(call, need, ruling);
    CO_CHECK(recorded);
    co_return co_await enforce(call, std::move(need), std::move(ruling));
}

} // namespace gatehouse::mediation
