#include "broker/net/rulings.h"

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
    const Key key = keyOf(need);
    Ruling ruling = mediation::decide(m_call.session, need);
    if (const auto answer = m_answers.find(key); !earlier && answer != m_answers.end())
        earlier = answer->second;
    if (ruling.verdict.decision == Decision::Ask && earlier && earlier->isOnce) ruling = std::move(*earlier);
    const auto recorded = m_recorded.find(key);
    if (ruling.verdict.decision != Decision::Ask && recorded != m_recorded.end() &&
        recorded->second == basisOf(ruling))
        co_return ruling;

    std::shared_ptr<Question>& slot = m_questions[key];
    const bool isFirst = !slot;
    if (isFirst) slot = std::make_shared<Question>(Condition(m_call.session.services.loop));
    const std::shared_ptr<Question> question = slot;
    if (isFirst) {
        question->ruling = co_await resolve(std::move(need), std::move(ruling));
        m_questions.erase(key);
        question->settled.notify();
    }
    while (!question->ruling)
        co_await question->settled.wait();
    co_return *question->ruling;
}

Task<Result<Ruling>> Rulings::resolve(Need need, Ruling ruling) {
    if (ruling.verdict.decision == Decision::Ask) ruling = mediation::rule(m_call, need);
    const auto recorded = co_await mediation::recordRuling(m_call, need, ruling);
    CO_CHECK(recorded);
    const auto settled = co_await mediation::settle(m_call, need, std::move(ruling));
    if (settled) remember(need, *settled);
    co_return settled;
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

} // namespace gatehouse::net
