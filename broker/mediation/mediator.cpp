#include "broker/mediation/mediator.h"

#include "broker/mediation/measuring.h"
#include "broker/mediation/pipeline.h"
#include "broker/policy/contents.h"
#include "broker/policy/warrant.h"
#include "broker/protocol/text.h"
#include "sandbox/os/paths.h"

#include <sys/utsname.h>

#include <algorithm>
#include <climits>

namespace gatehouse::mediation {
namespace {

constexpr std::size_t kLongestName = 128;
constexpr std::size_t kMaxSessions = 1024;

Result<> checkHello(const Hello& hello) {
    if (hello.agent.empty() || hello.agent.size() > kLongestName ||
        protocol::printable(hello.agent) != hello.agent)
        return badInput("an agent's name is 1 to {} bytes of visible text; give another with --agent",
                        kLongestName);
    if (hello.workspace != normalPath(hello.workspace) || hello.workspace.contains('\0') ||
        hello.workspace.size() >= PATH_MAX)
        return badInput("the workspace must be a real, absolute path");
    return {};
}

json::object listsOf(const policy::Bounds& bounds) {
    json::object lists;
    if (bounds.tools) lists["tools"] = toJson(*bounds.tools);
    if (bounds.paths) lists["paths"] = toJson(*bounds.paths);
    if (bounds.hosts) lists["hosts"] = toJson(*bounds.hosts);
    return lists;
}

audit::Draft sessionStartedEvent(const Session& session, std::string_view client) {
    utsname machine{};
    ::uname(&machine);
    audit::Draft event = session.event(audit::EventType::SessionStarted);
    event.fields["host"] = machine.nodename;
    event.fields["user"] = session.around.account.name;
    event.fields["workspace"] = session.subject().workspace;
    event.fields["mode"] = nameOf(session.mode);
    event.fields["isolation"] = session.isolationName();
    event.fields["measurements"] = toJson(session.services.measured.at(session.id));
    if (session.parent) event.fields["parent"] = session.parent->id;
    if (const auto& warrant = session.subject().warrant; warrant && !warrant->token.empty())
        event.fields["token"] = warrant->token;
    if (session.isSpoke()) {
        event.fields["spawned_by"] = session.around.spawnedBy;
        event.fields["depth"] = session.around.depth;
        event.fields["handed"] = listsOf(session.subject().warrant->bounds);
    }
    if (session.subject().preset) event.fields["preset"] = session.subject().preset->name;
    event.fields["client"] = protocol::cutAtCharacter(client, kLongestName);
    return event;
}

std::vector<std::string> spawnableNow(const Services& services) {
    const auto& policy = services.policy.current();
    return policy ? policy->contents().spawnableAgents() : std::vector<std::string>();
}

/// Whoever still holds a spoke that has ended can follow its `parent`.
std::shared_ptr<Session> keepingAlive(std::shared_ptr<Session> spoke, std::shared_ptr<Session> parent) {
    struct Both {
        std::shared_ptr<Session> parent;
        std::shared_ptr<Session> spoke; ///< Destroyed first.
    };
    const auto both = std::make_shared<Both>(std::move(parent), std::move(spoke));
    return {both, both->spoke.get()};
}

Stop stopFor(SessionEnd why) {
    switch (why) {
    case SessionEnd::Closed: return {Outcome::Cancelled, "The session was closed."};
    case SessionEnd::Stopped: return {Outcome::Cancelled, "The user stopped this session."};
    case SessionEnd::BrokerStopped: return {Outcome::Interrupted, "The Gatehouse broker was stopped."};
    }
    std::unreachable();
}

} // namespace

Mediator::Mediator(Services& services, Equip equip)
    : m_services(services),
      m_equip(std::move(equip)),
      m_sessionEnded(services.loop),
      m_patrol(services.loop) {
    m_services.policy.onChange = [this, spawnable = spawnableNow(services)]() mutable {
        m_services.loop.spawn(enforceTerms());
        const auto before = std::exchange(spawnable, spawnableNow(m_services));
        // spawn_agent's description names them. Each session notices by itself when the tool comes or goes.
        const bool isReworded = before != spawnable && !before.empty() && !spawnable.empty();
        for (const auto& [id, session] : m_sessions) {
            session->noticeNewPolicy();
            if (isReworded && session->onToolsChanged) session->onToolsChanged();
        }
        if (onChange) onChange();
    };
}

Task<Result<std::shared_ptr<Session>>> Mediator::open(Hello hello) {
    const auto checked = checkHello(hello);
    CO_CHECK(checked);
    const auto refreshed = co_await m_services.policy.refresh();
    CO_CHECK(refreshed);
    // A wrapped program needs its sandbox at once, so the worker starts while the machine is surveyed.
    Result<sandbox::WorkerLink> early = fail("it can wait");
    Surroundings around = co_await m_services.loop.offload([&] {
        if (hello.mode == Mode::Wrapped)
            early = sandbox::WorkerLink::start(protocol::programPath(protocol::Program::Worker),
                                               sandbox::Role::Launcher);
        return survey(hello.agent, hello.workspace, std::move(hello.environment));
    });
    around.subject.preset = std::move(hello.preset);
    around.subject.warrant = std::move(hello.warrant);
    auto session = co_await admit(std::move(around), hello.mode, std::move(hello.client), nullptr);
    if (session && early && !(*session)->ended) (*session)->sandboxes.adopt(std::move(*early));
    co_return session;
}

Task<Result<std::shared_ptr<Session>>> Mediator::openForServer(Session& parent, std::string server) {
    if (parent.ended) co_return fail("{}", stopFor(*parent.ended).reason);
    co_return co_await admit(parent.around.forServer(std::move(server)), Mode::Server, std::string(),
                             &parent);
}

Task<Result<std::shared_ptr<Session>>> Mediator::openSpoke(Session& parent, Surroundings around) {
    if (parent.ended) co_return fail("{}", stopFor(*parent.ended).reason);
    auto spoke = co_await admit(std::move(around), Mode::Wrapped, std::string(), &parent);
    CO_CHECK(spoke);
    if (const auto why = (*spoke)->ended) {
        co_await end(*spoke, *why); // it must be gone before its parent's call is
        co_return fail("{}", stopFor(*why).reason);
    }
    if (onSpoke) onSpoke(*spoke);
    co_return spoke;
}

Task<Result<std::shared_ptr<Session>>> Mediator::admit(Surroundings around, Mode mode, std::string client,
                                                       Session* parent) {
    attest::Measurements measured = co_await measureForSession(m_services, around.subject, mode);
    if (parent && parent->ended) co_return fail("{}", stopFor(*parent->ended).reason);
    if (m_closed) co_return fail("the broker is stopping; try again");
    if (m_sessions.size() >= kMaxSessions)
        co_return refuse("{} sessions are open already; `gatehouse status` lists them", kMaxSessions);

    auto session = std::make_shared<Session>(m_services, std::move(around), mode, m_equip, parent);
    if (parent) {
        session->networkState = parent->networkState;
        session->guardCut = parent->guardCut;
    }
    if (session->isSpoke()) {
        session->exposure = parent->exposure;
        session = keepingAlive(std::move(session), m_sessions.at(parent->id));
    }
    m_sessions[session->id] = session;
    m_services.measured[session->id] = std::move(measured);
    const auto recorded = co_await m_services.log.record(sessionStartedEvent(*session, client));
    if (!recorded) {
        if (!std::exchange(session->ended, SessionEnd::Closed)) session->close();
        m_sessions.erase(session->id);
        m_services.measured.erase(session->id);
        m_sessionEnded.notify();
        co_return fail("Gatehouse cannot write its log, so nothing may run: {}", recorded.error().message);
    }
    if (onChange) onChange();
    co_return session;
}

Task<> Mediator::end(std::shared_ptr<Session> session, SessionEnd why) {
    if (session->ended) {
        while (m_sessions.contains(session->id))
            co_await m_sessionEnded.wait();
        co_return;
    }
    session->ended = why;
    if (session->onEnding) std::exchange(session->onEnding, nullptr)();
    // The call that spawned each of them waits for its end.
    for (const auto& [id, other] : m_sessions)
        if (other->parent == session.get() && other->isSpoke()) m_services.loop.spawn(end(other, why));
    for (const auto& [id, call] : session->calls)
        call->stop(stopFor(why));
    while (!session->calls.empty())
        co_await session->callEnded.wait();
    if (session->gateway()) co_await session->gateway()->close();
    co_await session->network().close();
    for (const auto& guard : session->guards())
        co_await guard->close();
    session->close();
    m_services.grants.endSession(session->id);
    m_services.measured.erase(session->id);

    audit::Draft event = session->event(audit::EventType::SessionEnded);
    event.fields["reason"] = nameOf(why);
    // If this fails, the next broker closes the session in the log as interrupted.
    std::ignore = co_await m_services.log.record(std::move(event));
    m_sessions.erase(session->id);
    m_sessionEnded.notify();
    if (onChange) onChange();
}

Task<> Mediator::close() {
    m_closed = true;
    for (const auto& [id, session] : m_sessions)
        m_services.loop.spawn(end(session, SessionEnd::BrokerStopped));
    while (!m_sessions.empty())
        co_await m_sessionEnded.wait();
    m_patrol.cancel();
    co_await m_services.reviews.projects().close();
}

Result<std::shared_ptr<Call>> Mediator::start(const std::shared_ptr<Session>& session, Call::Request request,
                                              std::unique_ptr<Caller> caller) {
    if (m_closed) return fail("{}", stopFor(SessionEnd::BrokerStopped).reason);
    auto call = std::make_shared<Call>(*session, std::move(request), std::move(caller));
    session->calls[call->id] = call;
    session->requestBytes += call->request.size;
    m_services.loop.spawn(serve(session, call));
    schedulePatrol();
    return call;
}

Task<> Mediator::serve(std::shared_ptr<Session> session, std::shared_ptr<Call> call) {
    co_await mediate(*call);
    session->calls.erase(call->id);
    session->requestBytes -= call->request.size;
    session->callEnded.notify();
}

/// Each comes before those below it.
std::vector<std::shared_ptr<Session>> Mediator::treeOf(const std::shared_ptr<Session>& top) const {
    std::vector<std::shared_ptr<Session>> tree{top};
    for (std::size_t next = 0; next < tree.size(); ++next)
        for (const auto& [id, other] : m_sessions)
            if (other->parent == tree[next].get()) tree.push_back(other);
    return tree;
}

} // namespace gatehouse::mediation
