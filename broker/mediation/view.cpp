#include "broker/mediation/view.h"

#include "broker/stage/store.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::mediation {
namespace {

using sandbox::Mount;
using sandbox::MountKind;

MountKind mountKindOf(const policy::VisibleTree& tree, const Surroundings& around) {
    if (tree.origin != policy::Origin::System) return tree.writable ? MountKind::Staged : MountKind::Sealed;
    return std::ranges::count(around.machineWide, tree.path) > 0 ? MountKind::System : MountKind::Owned;
}

Result<Mount> privateHome(policy::HomeSharing sharing, const protocol::Home& home,
                          const Surroundings& around) {
    if (sharing == policy::HomeSharing::Session)
        return Mount{MountKind::Session, around.account.home, "home"};
    const std::string workspace = sharing == policy::HomeSharing::Workspace ? around.subject.workspace : "";
    return Mount{MountKind::Private, around.account.home,
                 TRY(stage::openPrivateHome(home, around.subject.agent, workspace))};
}

/// What a sandbox has whatever the policy says.
Result<std::vector<Mount>> ownMounts(const ViewPlan& plan, const policy::AgentSettings& settings,
                                     const protocol::Home& home, const Surroundings& around) {
    std::vector<Mount> mounts{
        {MountKind::Owned, kFilesProgram, protocol::programPath(protocol::Program::Files)}};
    for (const char* folder : kSessionFolders)
        mounts.push_back({MountKind::Session, folder, relativeTo(folder, "/")});
    if (around.hasScratchWorkspace())
        mounts.push_back({MountKind::Session, around.subject.workspace, "scratch"});
    // Whoever is given the real home folder must find it there.
    if (around.account.home != "/" && !policy::shows(plan.files, around.account.home, false))
        mounts.push_back(TRY(privateHome(settings.home, home, around)));
    return mounts;
}

} // namespace

std::optional<std::string> stageFolderOf(const policy::VisibleTree& tree) {
    if (!tree.writable) return std::nullopt;
    // Only a folder can have a stage, so a single file is lent from the stage of one around it.
    std::string folder = tree.isFolder ? tree.path : parentOf(tree.path);
    while (stage::identityOf(folder) == stage::Identity{} && folder != "/")
        folder = parentOf(folder);
    return folder;
}

Result<std::unique_ptr<View>> View::build(ViewPlan plan, const protocol::Home& home,
                                          const Surroundings& around, sandbox::SessionNamespaces& session,
                                          Claims& claims) {
    auto view = std::make_unique<View>();
    view->m_plan = std::move(plan);
    for (const policy::VisibleTree& tree : view->files())
        if (tree.origin != policy::Origin::System)
            view->m_roots.emplace_back(tree.path, stage::identityOf(tree.path));
    for (const policy::Opening& opening : view->terms().openings)
        view->m_roots.emplace_back(opening.path, stage::identityOf(opening.path));
    const std::vector<Fd> staged = TRY(view->borrowStages(claims));

    const policy::AgentSettings settings = view->terms().policy->settingsFor(around.subject.agent);
    sandbox::ViewSpec spec{.mounts = TRY(ownMounts(view->m_plan, settings, home, around)),
                           .files = around.files,
                           .environment =
                               sandbox::sandboxEnvironment(around.caller, settings.env, around.account),
                           .processLimit = settings.processes};
    for (const auto& [name, value] : settings.setEnv)
        spec.environment[name] = value;
    for (const policy::VisibleTree& tree : view->files())
        if (std::ranges::find(view->m_absent, tree.path) == view->m_absent.end())
            spec.mounts.push_back(
                {mountKindOf(tree, around), tree.path, tree.path, tree.hidden, tree.readOnly});
    std::ranges::stable_sort(spec.mounts, {}, &Mount::path);

    view->m_launcher = TRY(
        sandbox::Launcher::start(protocol::programPath(protocol::Program::Worker), spec, staged, session));
    return view;
}

Result<std::vector<Fd>> View::borrowStages(Claims& claims) {
    std::vector<Fd> trees;
    for (StagedTree& tree : m_plan.staged) {
        tree.generation =
            TRY(tree.stage->prepare(claims.emplace_back(std::make_shared<stage::Claim>(tree.claim))));
        const std::string relative = relativeTo(tree.path, tree.stage->key().folder);
        auto lent = tree.stage->lend(relative, tree.path == m_plan.newFile ? sandbox::IfMissing::CreateFile
                                                                           : sandbox::IfMissing::Fail);
        if (!lent && lent.error().code == ENOENT && !relative.empty() && tree.path != m_plan.newFile)
            m_absent.push_back(tree.path);
        else
            trees.push_back(TRY(std::move(lent)));
    }
    return trees;
}

bool View::has(const policy::Opening& wanted) const {
    return policy::shows(files(), wanted.path, wanted.writable) &&
           std::ranges::find(m_absent, wanted.path) == m_absent.end();
}

Result<std::optional<Claims>> View::claim() const {
    const auto wasReplaced = [](const auto& root) { return stage::identityOf(root.first) != root.second; };
    if (!m_launcher.isAlive() || std::ranges::any_of(m_roots, wasReplaced)) return std::nullopt;
    Claims claims;
    for (const StagedTree& tree : m_plan.staged)
        if (TRY(tree.stage->prepare(claims.emplace_back(std::make_shared<stage::Claim>(tree.claim)))) !=
            tree.generation)
            return std::nullopt;
    TRY(m_launcher.refresh());
    return claims;
}

} // namespace gatehouse::mediation
