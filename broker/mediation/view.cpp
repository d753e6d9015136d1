#include "broker/mediation/view.h"

#include "broker/mediation/engines.h"
#include "broker/mediation/preset_hooks.h"
#include "broker/mediation/tracer.h"
#include "broker/protocol/text.h"
#include "sandbox/os/paths.h"

#include <sys/stat.h>

#include <algorithm>

namespace gatehouse::mediation {
namespace {

using sandbox::Mount;
using sandbox::MountKind;

Result<stage::Generation> claim(const StagedTree& tree, Visit& visit) {
    const auto& held = visit.claims.emplace_back(std::make_shared<stage::Claim>(tree.claim));
    held->author = visit.author;
    return TRY(visit.project.stage(held->folder))->serve(held);
}

MountKind mountKindOf(const policy::VisibleTree& tree, const ViewPlan& plan, const Surroundings& around) {
    if (std::ranges::count(plan.staged, tree.path, &StagedTree::path) > 0) return MountKind::Staged;
    if (tree.writable) return MountKind::Private;
    if (tree.origin != policy::Origin::System) return MountKind::Sealed;
    return std::ranges::count(around.machineWide, tree.path) > 0 ? MountKind::System : MountKind::Owned;
}

Mount mountOf(const policy::VisibleTree& tree, const ViewPlan& plan, const Surroundings& around) {
    Mount mount{mountKindOf(tree, plan, around),       tree.path, tree.path, tree.hidden, tree.readOnly,
                tree.origin == policy::Origin::Granted};
    if (mount.kind == MountKind::Staged && !tree.writable) mount.readOnly = {""}; // all of it
    return mount;
}

Result<Mount> privateHome(policy::HomeSharing sharing, const protocol::Home& home,
                          const Surroundings& around) {
    if (sharing == policy::HomeSharing::Session)
        return Mount{MountKind::Session, around.account.home, "home"};
    const std::string workspace = sharing == policy::HomeSharing::Workspace ? around.subject.workspace : "";
    const auto folder =
        TRY(stage::openPrivateHome(home, around.subject.agent, workspace, around.subject.server));
    return Mount{MountKind::Private, around.account.home, folder};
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
    if (plan.framesWorkspace)
        mounts.push_back({.kind = MountKind::Session,
                          .path = around.subject.workspace,
                          .source = "frame",
                          .readOnly = {""}});
    // It would cover the real one in a granted folder around it.
    if (around.account.home != "/" && !policy::shows(plan.files, parentOf(around.account.home), false))
        mounts.push_back(TRY(privateHome(settings.home, home, around)));
    return mounts;
}

/// The command line, for `gatehouse mcp`: on the PATH, and where a client's config may name it.
void addCommandLine(sandbox::ViewSpec& spec, const policy::FileView& files) {
    const std::string installed = protocol::programPath(protocol::Program::CommandLine);
    spec.mounts.push_back({MountKind::Owned, sandbox::kInnerProgram, installed});
    spec.environment["PATH"] += ":" + parentOf(sandbox::kInnerProgram);
    const auto holdsIt = [&](const policy::VisibleTree& tree) { return isWithin(installed, tree.path); };
    if (std::ranges::none_of(files, holdsIt)) spec.mounts.push_back({MountKind::Owned, installed, installed});
}

} // namespace

Result<std::unique_ptr<View>> View::build(ViewPlan plan, const protocol::Home& home,
                                          const Surroundings& around, sandbox::SessionNamespaces& session,
                                          Visit& visit) {
    auto view = std::make_unique<View>();
    view->m_plan = std::move(plan);
    visit.project.arrivalsSince(view->m_arrivalsSeen);
    TRY(view->catchUp(visit.project));
    const std::vector<Fd> staged = TRY(view->borrowStages(visit));

    const policy::AgentSettings settings = view->terms().policy->settingsFor(around.subject);
    sandbox::ViewSpec spec{.mounts = TRY(ownMounts(view->m_plan, settings, home, around)),
                           .files = around.files,
                           .environment =
                               sandbox::sandboxEnvironment(around.caller, settings.env, around.account),
                           .processLimit = settings.processes,
                           .tracing = tracingFor(*view->terms().policy, around.subject)};
    for (const auto& [name, value] : settings.setEnv)
        spec.environment[name] = value;
    for (const auto& [name, value] : view->m_plan.furnishings.variables) {
        std::string& variable = spec.environment[name];
        const bool isListOfOptions = name == "JAVA_TOOL_OPTIONS" && !variable.empty();
        variable = isListOfOptions ? fmt::format("{} {}", value, variable) : value;
    }
    spec.files.merge(view->m_plan.furnishings.files);
    for (const policy::VisibleTree& tree : view->files())
        if (std::ranges::find(view->m_absent, tree.path) == view->m_absent.end())
            spec.mounts.push_back(mountOf(tree, view->m_plan, around));
    addCommandLine(spec, view->files());
    TRY(addPresetHooks(spec, view->files(), home, around));
    std::ranges::stable_sort(spec.mounts, {}, &Mount::path);

    view->m_launcher = TRY(
        sandbox::Launcher::start(protocol::programPath(protocol::Program::Worker), spec, staged, session));
    if (settings.isolation != Isolation::Namespace)
        TRY(view->m_launcher.moveInto(TRY(engineFor(settings, home, around, session)), spec));
    else
        session.engine.reset(); // it ends with the last view that it serves
    for (const auto& [path, why] : view->m_launcher.omitted())
        view->omit(path, why);
    return view;
}

Result<> View::catchUp(stage::Project& project) const {
    if (m_plan.staged.empty()) return {};
    for (const StagedTree& tree : m_plan.staged)
        TRY(project.expect(tree.claim));
    return project.catchUp(stage::Care::Usual);
}

Result<Fd> View::borrow(StagedTree& tree, Visit& visit) const {
    tree.generation = TRY(claim(tree, visit));
    const bool isFolder = std::ranges::find(files(), tree.path, &policy::VisibleTree::path)->isFolder;
    const auto wanted = isFolder                      ? sandbox::Loan::Folder
                        : tree.path == m_plan.newFile ? sandbox::Loan::NewFile
                                                      : sandbox::Loan::File;
    stage::Stage* stage = TRY(visit.project.stage(tree.claim.folder));
    const std::string relative = relativeTo(tree.path, tree.claim.folder);
    auto lent = stage->lend(relative, wanted);
    // A handed path that only the stage has may be a folder.
    if (!lent && lent.error().code == ENOENT && wanted == sandbox::Loan::File && tree.mayBeStagedFolder)
        return stage->lend(relative, sandbox::Loan::Folder);
    return lent;
}

Result<std::vector<Fd>> View::borrowStages(Visit& visit) {
    std::vector<Fd> trees;
    for (auto tree = m_plan.staged.begin(); tree != m_plan.staged.end();) {
        auto lent = borrow(*tree, visit);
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

/// Patterns were matched against the files that were there when it was built.
bool View::missesArrivals(const stage::Project& project, const policy::Subject& subject) const {
    const Time now = currentTime();
    const auto mayNeedHiding = [&](const std::string& path) {
        struct stat status{};
        return ::lstat(path.c_str(), &status) == 0 &&
               (S_ISDIR(status.st_mode) ||
                terms().policy->decide(subject, Capability::FsWrite, path, now).decision != Decision::Allow);
    };
    if (!m_plan.hidesByPattern || std::ranges::none_of(project.arrivalsSince(m_arrivalsSeen), mayNeedHiding))
        return false;
    const auto afresh = policy::resolveFileView(*terms().policy, subject, terms().openings, now);
    return !afresh || policy::showsMore(files(), *afresh);
}

Result<bool> View::ready(Visit& visit, const policy::Subject& subject) const {
    const auto wasReplaced = [](const auto& root) { return stage::identityOf(root.first) != root.second; };
    if (!m_launcher.isAlive() || std::ranges::any_of(m_plan.landmarks, wasReplaced)) return false;
    TRY(catchUp(visit.project));
    if (missesArrivals(visit.project, subject)) return false;
    for (const StagedTree& tree : m_plan.staged)
        if (TRY(claim(tree, visit)) != tree.generation) return false;
    TRY(m_launcher.refresh());
    return true;
}

} // namespace gatehouse::mediation
