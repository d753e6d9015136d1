#include "broker/net/rulings.h"

#include "broker/mediation/obstacles.h"
#include "broker/mediation/session.h"

namespace gatehouse::net {
namespace {

constexpr std::size_t kMaxRemembered = 4096;

auto keyOf(const Need& need) {
    std::string more = need.resolvedFrom;
    for (const std::string& host : need.recipients)
        more += host;
    return std::tuple(need.capability, need.target, more);
}

/// A guard's question is the same only if all that it shows is.
auto keyWithWarnings(const Need& need) {
    auto key = keyOf(need);
    std::string& more = std::get<2>(key);
    more.append(1, '\0').append(need.details);
    for (const std::string& warning : need.warnings)
        more.append(1, '\0').append(warning);
    return key;
}

/// What a tool says that it will send has been examined on its way through the pipeline.
bool wasExamined(const mediation::Call& call, const Need& need) {
    return call.need && !need.details.empty() && keyOf(*call.need) == keyOf(need) &&
           call.need->details == need.details;
}

auto basisOf(const Ruling& ruling) {
    return std::pair(ruling.verdict.rule, ruling.authorizedBy);
}

} // namespace

Rulings::Rulings(mediation::Call& call) : m_call(call) {
    if (call.need && usesNetwork(call.need->capability)) remember(*call.need, call.ruling);
}

Task<Result<Ruling>> Rulings::obtain(Need need, std::optional<Ruling> earlier) {
    const auto refreshed = co_await m_call.session.services.policy.refresh();
    CO_CHECK(refreshed);
    const std::optional<mediation::Objection> objection = co_await hearGuards(need);
    Key key = keyOf(need);
    Ruling ruling = mediation::decide(m_call.session, need);
    if (const auto answer = m_answers.find(key); !earlier && answer != m_answers.end())
        earlier = answer->second;
    if (ruling.verdict.decision == Decision::Ask && earlier && earlier->isOnce) ruling = std::move(*earlier);
    if (objection && objection->decision == Decision::Deny)
        ruling = mediation::tighten(std::move(ruling), need, *objection);
    const bool guardAsks = objection && ruling.verdict.decision != Decision::Deny;
    const auto recorded = m_recorded.find(key);
    if (!guardAsks && ruling.verdict.decision != Decision::Ask && recorded != m_recorded.end() &&
        recorded->second == basisOf(ruling))
        co_return ruling;

    if (guardAsks) key = keyWithWarnings(need);
    std::shared_ptr<Question>& slot = m_questions[key];
    const bool isFirst = !slot;
    if (isFirst) slot = std::make_shared<Question>(Condition(m_call.session.services.loop));
    const std::shared_ptr<Question> question = slot;
    if (isFirst) {
        question->ruling = co_await resolve(std::move(need), std::move(ruling), objection);
        m_questions.erase(key);
        question->settled.notify();
    }
    while (!question->ruling)
        co_await question->settled.wait();
    co_return *question->ruling;
}

Task<std::optional<mediation::Objection>> Rulings::hearGuards(Need& need) {
    if (wasExamined(m_call, need) ||
        mediation::decide(m_call.session, need).verdict.decision == Decision::Deny)
        co_return std::nullopt;
    Ruling ruling{{Decision::Allow}};
    ruling = co_await mediation::consultGuards(m_call, need, std::move(ruling));
    if (ruling.allows()) co_return std::nullopt;
    co_return mediation::Objection{ruling.verdict.decision, ruling.verdict.rule, ruling.verdict.reason};
}

Task<Result<Ruling>> Rulings::resolve(Need need, Ruling ruling,
                                      std::optional<mediation::Objection> objection) {
    if (ruling.verdict.decision == Decision::Ask) ruling = mediation::rule(m_call, need);
    if (!objection || ruling.verdict.decision == Decision::Deny) {
        // A guard that has no objection may still have a warning for a dialog.
        if (ruling.verdict.decision == Decision::Ask)
            ruling = co_await mediation::consultGuards(m_call, need, std::move(ruling));
        const auto settled = co_await recordAndSettle(need, std::move(ruling));
        if (settled) remember(need, *settled);
        co_return settled;
    }
    Ruling question = mediation::tighten(ruling, need, *objection);
    const auto answered = co_await askForGuard(need, std::move(question));
    if (!answered || !answered->allows()) co_return answered;
    if (!ruling.allows()) ruling = *answered; // the one dialog was about the host too
    remember(need, ruling);
    co_return ruling;
}

Task<Result<Ruling>> Rulings::settleHeldBytes(Need need, Ruling ruling) {
    if (ruling.verdict.decision == Decision::Ask) {
        if (!m_call.isWindingUp && !m_call.stopped) {
            const auto answered = co_await askForGuard(need, ruling);
            if (answered || answered.error().code != ECANCELED) co_return answered;
        }
        ruling = mediation::denial(ruling.verdict.rule,
                                   ruling.verdict.reason + " The user must allow that, and the command ended "
                                                           "first. Have it wait for the server's reply.");
    }
    co_return co_await recordAndSettle(need, std::move(ruling));
}

Task<Result<Ruling>> Rulings::recordAndSettle(const Need& need, Ruling ruling) {
    const auto recorded = co_await mediation::recordRuling(m_call, need, ruling);
    CO_CHECK(recorded);
    co_return co_await mediation::settle(m_call, need, std::move(ruling));
}

/// A no covers a tool call, so that a program which tries again raises no second dialog.
Task<Result<Ruling>> Rulings::askForGuard(const Need& need, Ruling ruling) {
    const Key key = keyWithWarnings(need);
    if (const auto refusal = m_refusals.find(key); refusal != m_refusals.end()) co_return refusal->second;
    const policy::Verdict asked = ruling.verdict;
    auto answered = co_await recordAndSettle(need, std::move(ruling));
    if (!answered || answered->allows() || !answered->byAnswer) co_return answered;
    if (asked.cause == protocol::AskCause::Guard) answered->verdict.reason += ' ' + asked.reason;
    if (m_refusals.size() >= kMaxRemembered) m_refusals.clear();
    if (m_call.request.entrance == mediation::Entrance::Tools) m_refusals[key] = *answered;
    co_return answered;
}

void Rulings::remember(const Need& need, const Ruling& ruling) {
    if (m_recorded.size() >= kMaxRemembered) m_recorded.clear();
    if (m_answers.size() >= kMaxRemembered) m_answers.clear();
    // The grant that an answer made needs no record of its own.
    const bool madeGrant = ruling.byAnswer && !ruling.isOnce;
    m_recorded[keyOf(need)] = basisOf(madeGrant ? mediation::decide(m_call.session, need) : ruling);
    // A wrapped agent is one call, so there "once" is over with the connections that waited for it.
    if (ruling.isOnce && m_call.request.entrance != mediation::Entrance::Run) m_answers[keyOf(need)] = ruling;
}

bool stillHolds(const mediation::Session& session, const Need& need, const Ruling& ruling) {
    const Decision now = mediation::decide(session, need).verdict.decision;
    return now == Decision::Allow || (now == Decision::Ask && ruling.isOnce);
}

void noteDenial(mediation::Call& call, const std::string& what, const Need& need,
                const policy::Verdict& verdict) {
    std::string lead = fmt::format("{}: {} (rule: {})", what, verdict.reason, verdict.rule);
    const bool wasGuardsQuestion =
        verdict.rule.starts_with("guard.") ||
        (verdict.rule.starts_with("consent.") && mediation::decide(call.session, need).allows());
    if (wasGuardsQuestion) return call.note(std::move(lead));
    mediation::noteObstacle(call, std::move(lead), mediation::obstacleTo(call, need, verdict));
}

} // namespace gatehouse::net
