#include "broker/mediation/sandboxes.h"

#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::mediation {
namespace {

stage::Claim claimFor(const policy::VisibleTree& tree, const Terms& terms) {
    stage::Claim claim{terms.rules, tree.hidden};
    for (const policy::Opening& opening : terms.openings)
        if (!opening.refused && isWithin(opening.path, tree.path))
            claim.opened.push_back(relativeTo(opening.path, tree.path));
    return claim;
}

} // namespace

Sandboxes::Sandboxes(Services& services, const Surroundings& around)
    : m_services(services),
      m_around(around),
      m_running(services.loop, kMaxAtOnce),
      m_building(services.loop),
      m_namespaces(services.loop.shareBlocking(std::make_unique<sandbox::SessionNamespaces>())) {}

Task<Result<Lease>> Sandboxes::lease(Terms standing, Extras extras) {
    Turnstile::Turn turn = co_await m_running.enter();
    Turnstile::Turn building = co_await m_building.enter();
    auto claimed = co_await claimStanding(standing);
    CO_CHECK(claimed);

    const auto isThere = [&](const policy::Opening& opening) { return m_standing->has(opening); };
    const bool lacksNewFile = !extras.newFile.empty() &&
                              policy::shows(m_standing->files(), extras.newFile, true) &&
                              !isThere({extras.newFile, true});
    if (lacksNewFile || !std::ranges::all_of(extras.openings, isThere)) {
        std::ranges::copy(extras.openings, std::back_inserter(standing.openings));
        claimed->claims.clear();
        claimed = co_await build(std::move(standing), extras.newFile);
        CO_CHECK(claimed);
        // The session may keep using that file, so its next view must have it.
        if (lacksNewFile) dropStanding();
    }
    building.reset();

    auto worker = co_await takeWorker(*claimed->view);
    CO_CHECK(worker);
    Lease lease{std::move(turn), std::move(claimed->view), std::move(claimed->claims), std::move(*worker)};
    co_return lease;
}

void Sandboxes::prepareSpare() {
    if (m_spare || !m_standing) return;
    if (auto prepared = m_standing->launcher().prepareCall()) m_spare = std::move(*prepared);
}

void Sandboxes::close() {
    dropStanding();
    m_namespaces.reset();
}

Task<Result<Sandboxes::Claimed>> Sandboxes::claimStanding(Terms terms) {
    if (m_standing && m_standing->terms() == terms) {
        auto claims = co_await m_services.loop.offload([&] { return m_standing->claim(); });
        CO_CHECK(claims);
        if (*claims) {
            Claimed claimed{m_standing, std::move(**claims)};
            co_return claimed;
        }
    }
    dropStanding();
    auto built = co_await build(std::move(terms), std::string());
    if (built) m_standing = built->view;
    co_return built;
}

Task<Result<Sandboxes::Claimed>> Sandboxes::build(Terms terms, std::string newFile) {
    auto planned = co_await plan(std::move(terms));
    CO_CHECK(planned);
    planned->newFile = std::move(newFile);
    Claimed built;
    auto view = co_await m_services.loop.offload([&] {
        return View::build(std::move(*planned), m_services.home, m_around, *m_namespaces, built.claims);
    });
    m_services.stages.sweepLater();
    CO_CHECK(view);
    built.view = m_services.loop.shareBlocking(std::move(*view));
    co_return built;
}

Task<Result<ViewPlan>> Sandboxes::plan(Terms terms) {
    const policy::Subject& subject = m_around.subject;
    std::vector<std::optional<std::string>> stageFolders;
    auto files = co_await m_services.loop.offload([&] {
        auto resolved = policy::resolveFileView(*terms.policy, subject, terms.openings, currentTime());
        if (resolved) std::ranges::transform(*resolved, std::back_inserter(stageFolders), stageFolderOf);
        return resolved;
    });
    CO_CHECK(files);
    if (!m_around.hasScratchWorkspace() &&
        std::ranges::find(*files, subject.workspace, &policy::VisibleTree::path) == files->end())
        co_return fail("the workspace {} is no longer a folder", subject.workspace);

    ViewPlan planned{std::move(terms), std::move(*files)};
    for (std::size_t index = 0; index < stageFolders.size(); ++index) {
        if (!stageFolders[index]) continue;
        const policy::VisibleTree& tree = planned.files[index];
        const stage::StageKey key{subject.agent, subject.workspace, *stageFolders[index]};
        planned.staged.push_back({tree.path, m_services.stages.open(key), claimFor(tree, planned.terms)});
    }
    co_return planned;
}

Task<Result<sandbox::ReadyCall>> Sandboxes::takeWorker(const View& view) {
    // A spare has waited for a while, so something may have ended it. Then a new one is tried.
    if (m_spare && &view == m_standing.get()) {
        Channel spare = *std::exchange(m_spare, std::nullopt);
        if (!waitReadable(spare.fd(), {})) co_await awaitReadable(m_services.loop, spare.fd());
        auto worker = sandbox::ReadyCall::accept(std::move(spare));
        if (worker && !waitReadable(worker->control.fd(), {})) co_return worker;
    }
    auto control = view.launcher().prepareCall();
    CO_CHECK(control);
    co_await awaitReadable(m_services.loop, control->fd());
    co_return sandbox::ReadyCall::accept(std::move(*control));
}

void Sandboxes::dropStanding() {
    m_spare.reset();
    if (std::exchange(m_standing, nullptr)) m_services.stages.sweepLater();
}

} // namespace gatehouse::mediation
