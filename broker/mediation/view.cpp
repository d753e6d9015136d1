#include "broker/mediation/view.h"

#include "broker/protocol/text.h"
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
    // It would cover the real one in a granted folder around it.
    if (around.account.home != "/" && !policy::shows(plan.files, parentOf(around.account.home), false))
        mounts.push_back(TRY(privateHome(settings.home, home, around)));
    return mounts;
}

} // namespace

Result<std::unique_ptr<View>> View::build(ViewPlan plan, const protocol::Home& home,
                                          const Surroundings& around, sandbox::SessionNamespaces& session,
                                          Claims& claims) {
    auto view = std::make_unique<View>();
    view->m_plan = std::move(plan);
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
            spec.mounts.push_back({mountKindOf(tree, around), tree.path, tree.path, tree.hidden,
                                   tree.readOnly, tree.origin == policy::Origin::Granted});
    std::ranges::stable_sort(spec.mounts, {}, &Mount::path);

    view->m_launcher = TRY(
        sandbox::Launcher::start(protocol::programPath(protocol::Program::Worker), spec, staged, session));
    for (const auto& [path, why] : view->m_launcher.omitted())
        view->omit(path, why);
    return view;
}

Result<Fd> View::borrow(StagedTree& tree, Claims& claims) const {
    tree.generation =
        TRY(tree.stage->prepare(claims.emplace_back(std::make_shared<stage::Claim>(tree.claim))));
    const bool isFolder = std::ranges::find(files(), tree.path, &policy::VisibleTree::path)->isFolder;
    const auto wanted = isFolder                      ? sandbox::Loan::Folder
                        : tree.path == m_plan.newFile ? sandbox::Loan::NewFile
                                                      : sandbox::Loan::File;
    return tree.stage->lend(relativeTo(tree.path, tree.key.folder), wanted);
}

Result<std::vector<Fd>> View::borrowStages(Claims& claims) {
    std::vector<Fd> trees;
    for (auto tree = m_plan.staged.begin(); tree != m_plan.staged.end();) {
        auto lent = borrow(*tree, claims);
        // One grant that cannot be mounted must not stop all other work.
        if (lent || tree->origin == policy::Origin::Workspace || tree->path == m_plan.newFile) {
            trees.push_back(TRY(std::move(lent)));
            ++tree;
            continue;
        }
        omit(tree->path, lent.error().code == ENOENT ? "" : lent.error().message);
        tree = m_plan.staged.erase(tree);
    }
    return trees;
}

void View::omit(const std::string& path, const std::string& why) {
    m_absent.push_back(path);
    if (!why.empty())
        m_omissions.push_back(
            fmt::format("{} is allowed, but is not in the sandbox: {}", protocol::printable(path), why));
}

bool View::has(const policy::Opening& wanted) const {
    const auto holdsIt = [&](const std::string& absent) { return isWithin(wanted.path, absent); };
    return policy::shows(files(), wanted.path, wanted.writable) && std::ranges::none_of(m_absent, holdsIt);
}

Result<std::optional<Claims>> View::claim() const {
    const auto wasReplaced = [](const auto& root) { return stage::identityOf(root.first) != root.second; };
    if (!m_launcher.isAlive() || std::ranges::any_of(m_plan.landmarks, wasReplaced)) return std::nullopt;
    Claims claims;
    for (const StagedTree& tree : m_plan.staged)
        if (TRY(tree.stage->prepare(claims.emplace_back(std::make_shared<stage::Claim>(tree.claim)))) !=
            tree.generation)
            return std::nullopt;
    TRY(m_launcher.refresh());
    return claims;
}

} // namespace gatehouse::mediation
