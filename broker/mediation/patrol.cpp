// The Mediator's part in holding running calls to a policy and grants that have changed since they began.

#include "broker/mediation/levels.h"
#include "broker/mediation/mediator.h"
#include "broker/mediation/staging.h"

#include <algorithm>

namespace gatehouse::mediation {
namespace {

/// A client's own tool holds nothing of ours, and its report may never come.
bool isIdle(const Session& session) {
    return std::ranges::all_of(
        session.calls, [](const auto& entry) { return entry.second->request.entrance == Entrance::Hook; });
}

} // namespace

Task<> Mediator::enforceTerms() {
    for (const auto& [id, session] : m_sessions)
        session->network().enforceTerms();
    std::vector<std::pair<std::shared_ptr<Session>, std::shared_ptr<Call>>> running;
    for (const auto& [id, session] : m_sessions)
        for (const auto& [callId, call] : session->calls)
            if (call->view) running.emplace_back(session, call);
    for (const auto& [session, call] : running)
        co_await enforceTermsOn(*call);
}

Task<> Mediator::enforceTermsOn(Call& call) {
    const std::shared_ptr<const View> view = call.view;
    if (!view) co_return; // its session may have ended, and those above it too
    const Terms standing = call.session.terms();
    if (call.checkedTerms == standing) co_return;
    if (const Isolation required = call.session.settings().isolation; levelOf(*view) < required) {
        call.stop({Outcome::Interrupted,
                   fmt::format(R"(It was ended because the policy now requires isolation = "{}". )"
                               "Run it again to go on at that level.",
                               nameOf(required))});
        co_return;
    }
    std::vector<policy::Opening> openings = standing.openings;
    std::ranges::copy(call.openings, std::back_inserter(openings));
    const bool showsTooMuch = co_await m_services.loop.offload([&] {
        const auto allowed =
            policy::resolveFileView(*standing.policy, call.session.subject(), openings, currentTime());
        return !allowed || policy::showsMore(view->files(), *allowed);
    });
    if (call.view != view) co_return;
    call.checkedTerms = standing;
    if (showsTooMuch)
        call.stop({Outcome::Interrupted, "It was ended because it could reach a path that is no longer "
                                         "allowed. Run it again to go on without that path."});
}

/// Rules and grants also run out with time, and the policy may be saved while only a server runs.
/// An idle broker has no timer.
void Mediator::schedulePatrol() {
    constexpr std::chrono::seconds kPatrolEvery(1);
    if (!m_closed && !m_patrol.isRunning())
        m_patrol.start(kPatrolEvery, [this] { m_services.loop.spawn(patrol()); });
}

Task<> Mediator::patrol() {
    if (std::ranges::all_of(m_sessions, [](const auto& entry) { return isIdle(*entry.second); })) co_return;
    std::ignore = co_await m_services.policy.refresh();
    co_await enforceTerms();
    std::vector<std::shared_ptr<Session>> working;
    for (const auto& [id, session] : m_sessions)
        if (std::ranges::any_of(session->calls, [&](const auto& entry) {
                return session->mode == Mode::Server ? canWrite(*entry.second)
                                                     : entry.second->view != nullptr;
            }))
            working.push_back(session);
    for (const auto& session : working)
        if (session->project) co_await followWrites(*session);
    schedulePatrol();
}

} // namespace gatehouse::mediation
