#include "broker/mediation/sandboxes.h"

#include "broker/mediation/session.h"
#include "broker/mediation/spoke_view.h"

#include <algorithm>

namespace gatehouse::mediation {
namespace {

/// Gives up if the call is stopped: the first worker in a guest waits for that to boot.
Task<Result<sandbox::ReadyCall>> acceptWorker(Call& call, Channel control) {
    if (!waitReadable(control.fd(), {})) {
        const std::function<bool()> isStopped = [&] { return call.stopped.has_value(); };
        const bool isReady =
            co_await awaitReadable(call.session.services.loop, control.fd(), call.changed, isStopped);
        if (!isReady) co_return fail("it was stopped while it waited");
    }
    co_return sandbox::ReadyCall::accept(std::move(control));
}

} // namespace

Sandboxes::Sandboxes(Session& session)
    : m_session(session),
      m_services(session.services),
      m_around(session.around),
      m_project(*session.project),
      m_running(m_services.loop, kMaxAtOnce),
      m_building(m_services.loop),
      m_namespaces(m_services.loop.shareBlocking(std::make_unique<sandbox::SessionNamespaces>())),
      m_pause(m_services.loop) {}

Task<Result<Lease>> Sandboxes::lease(Call& call, Terms standing, std::string newFile,
                                     const std::optional<TerminalSpec>& terminal) {
    const std::function<bool()> isStopped = [&] { return call.stopped.has_value(); };
    Turnstile::Turn turn = co_await m_running.enter(call.changed, isStopped);
    Turnstile::Turn building = co_await m_building.enter(call.changed, isStopped);
    if (!building) co_return fail("it was stopped while it waited");
    const Author author = call.mayWrite ? std::make_shared<stage::Author>(call.id, call.session.id) : nullptr;
    auto claimed = co_await claimStanding(standing, author);
    CO_CHECK(claimed);

    const auto isThere = [&](const policy::Opening& opening) { return m_standing->has(opening); };
    const bool lacksNewFile =
        !newFile.empty() && policy::shows(m_standing->files(), newFile, true) && !isThere({newFile, true});
    if (lacksNewFile || !std::ranges::all_of(call.openings, isThere)) {
        std::ranges::copy(call.openings, std::back_inserter(standing.openings));
        claimed->claims.clear();
        claimed = co_await build(std::move(standing), author, std::move(newFile));
        CO_CHECK(claimed);
        // The session may keep using that file, so its next view must have it.
        if (lacksNewFile) forgetView();
    }
    building.reset();
    if (claimed->isNew) std::ranges::copy(claimed->view->omissions(), std::back_inserter(call.notes));

    auto worker = co_await takeWorker(call, *claimed->view, terminal);
    CO_CHECK(worker);
    Lease lease{std::move(turn), std::move(claimed->view), std::move(claimed->claims), std::move(*worker)};
    co_return lease;
}

void Sandboxes::commandStarted() {
    constexpr std::chrono::milliseconds kHurried(10);
    const auto now = std::chrono::steady_clock::now();
    if (now - std::exchange(m_lastActivity, now) < kHurried) prepareSpare();
}

void Sandboxes::commandEnded() {
    constexpr std::chrono::milliseconds kUntilReplied(2);
    m_lastActivity = std::chrono::steady_clock::now();
    if (!m_spare) m_pause.start(kUntilReplied, [this] { prepareSpare(); });
}

void Sandboxes::prepareSpare() {
    if (m_spare || !m_standing) return;
    if (auto prepared = m_standing->launcher().prepareCall()) m_spare = std::move(*prepared);
}

void Sandboxes::close() {
    dropStanding();
    m_namespaces.reset();
}

Task<Result<Sandboxes::Claimed>> Sandboxes::claimStanding(Terms terms, Author author) {
    if (!std::exchange(m_outOfDate, false) && m_standing && m_standing->terms() == terms) {
        Claimed claimed{m_standing};
        const auto isReady = co_await m_project.use([&](stage::Project& project) {
            Visit visit{project, author};
            auto ready = m_standing->ready(visit, m_around.subject);
            if (ready == true) claimed.claims = std::move(visit.claims);
            return ready;
        });
        CO_CHECK(isReady);
        if (*isReady) co_return claimed;
    }
    dropStanding();
    auto built = co_await build(std::move(terms), author, std::string());
    if (built) m_standing = built->view;
    co_return built;
}

Task<Result<Sandboxes::Claimed>> Sandboxes::build(Terms terms, Author author, std::string newFile) {
    auto planned = co_await m_services.loop.offload([&] {
        auto plan = planView(std::move(terms), m_services.home, m_around);
        if (plan && m_around.depth > 0) joinHubsStage(*plan, m_services.home, m_around);
        return plan;
    });
    CO_CHECK(planned);
    auto furnishings = co_await m_session.network().furnish(planned->terms.policy);
    CO_CHECK(furnishings);
    planned->furnishings = std::move(*furnishings);
    planned->newFile = std::move(newFile);
    Claimed built{.isNew = true};
    auto view = co_await m_project.use([&](stage::Project& project) {
        Visit visit{project, author};
        auto made = View::build(std::move(*planned), m_services.home, m_around, *m_namespaces, visit);
        built.claims = std::move(visit.claims);
        return made;
    });
    CO_CHECK(view);
    built.view = m_services.loop.shareBlocking(std::move(*view));
    co_return built;
}

Task<Result<sandbox::ReadyCall>> Sandboxes::takeWorker(Call& call, const View& view,
                                                       const std::optional<TerminalSpec>& terminal) {
    // A spare has waited for a while, so something may have ended it. Then a new one is tried.
    if (m_spare && !terminal && &view == m_standing.get()) {
        Channel spare = *std::exchange(m_spare, std::nullopt);
        auto worker = co_await acceptWorker(call, std::move(spare));
        if (call.stopped || (worker && !waitReadable(worker->control.fd(), {}))) co_return worker;
    }
    auto control = view.launcher().prepareCall(terminal);
    CO_CHECK(control);
    co_return co_await acceptWorker(call, std::move(*control));
}

void Sandboxes::dropStanding() {
    m_pause.cancel();
    m_spare.reset();
    m_standing.reset();
}

} // namespace gatehouse::mediation
