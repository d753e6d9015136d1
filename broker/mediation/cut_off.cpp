// The Mediator's part in cutting a tree of sessions off from the network, and in restoring it.

#include "broker/mediation/mediator.h"

namespace gatehouse::mediation {
namespace {

audit::Draft networkEvent(const Session& session, NetworkState state, const json::object& by) {
    audit::Draft event = session.event(audit::EventType::SessionNetwork);
    event.fields["network"] = nameOf(state);
    event.fields.insert(by.begin(), by.end());
    return event;
}

} // namespace

Task<Result<>> Mediator::setNetwork(std::shared_ptr<Session> session, NetworkState state,
                                    consent::Person by) {
    json::object person{{"user", by.user}, {"program", by.program}};
    if (state == NetworkState::Cut) return cut(std::move(session), std::nullopt, std::move(person));
    return restore(std::move(session), std::move(person));
}

Task<Result<>> Mediator::cutByGuard(std::shared_ptr<Session> session, std::string rule, std::string reason) {
    json::object guard{{"by", "guard"}, {"rule", rule}, {"reason", reason}};
    return cut(std::move(session), GuardCut{std::move(rule), std::move(reason)}, std::move(guard));
}

/// A cut does not wait for the log, and reaches the whole tree at once.
Task<Result<>> Mediator::cut(std::shared_ptr<Session> top, std::optional<GuardCut> why, json::object by) {
    std::vector<audit::Draft> events;
    for (const auto& session : treeOf(top)) {
        if (std::exchange(session->networkState, NetworkState::Cut) == NetworkState::Cut) continue;
        session->guardCut = why;
        session->network().enforceTerms();
        for (const auto& [id, call] : session->calls)
            call->changed.notify(); // so that it withdraws its requests
        events.push_back(networkEvent(*session, NetworkState::Cut, by));
    }
    if (events.empty()) co_return Result<>();
    const auto recorded = co_await m_services.log.record(std::move(events));
    if (onChange) onChange();
    CO_CHECK(recorded);
    co_return Result<>();
}

/// A restore waits for the log.
Task<Result<>> Mediator::restore(std::shared_ptr<Session> top, json::object by) {
    const auto isCutAbove = [](const Session& session) {
        return session.parent && session.parent->networkState == NetworkState::Cut;
    };
    if (isCutAbove(*top))
        co_return refuse("this {} works for session {}, whose network is cut; restore that one",
                         top->isSpoke() ? "agent" : "server", top->parent->id);
    if (top->networkState == NetworkState::Cut) {
        const auto recorded = co_await m_services.log.record(networkEvent(*top, NetworkState::On, by));
        CO_CHECK(recorded);
        if (!m_sessions.contains(top->id) || isCutAbove(*top)) co_return Result<>();
        top->networkState = NetworkState::On;
        top->guardCut.reset();
        top->network().enforceTerms();
        if (onChange) onChange();
    }
    for (const auto& below : treeOf(top)) {
        if (below->parent != top.get()) continue;
        const auto restored = co_await restore(below, by);
        CO_CHECK(restored);
    }
    co_return Result<>();
}

} // namespace gatehouse::mediation
