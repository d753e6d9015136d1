#include "broker/mediation/view_plan.h"

#include "broker/policy/narrowing.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace gatehouse::mediation {
namespace {

using policy::Origin;
using policy::VisibleTree;

bool exists(const std::string& path) {
    return stage::identityOf(path) != stage::Identity{};
}

/// Those of `paths`, which are relative to `from`, that lie in `to`, and relative to that.
std::vector<std::string> rebased(const std::vector<std::string>& paths, const std::string& from,
                                 const std::string& to) {
    std::vector<std::string> moved;
    for (const std::string& path : paths)
        if (const std::string whole = joinPath(from, path); isWithin(whole, to))
            moved.push_back(relativeTo(whole, to));
    return moved;
}

/// A path's writes stay with the innermost stage that has any, however wide the grant that shows it.
/// So such a stage inside a granted folder is a tree of its own.
void keepInnerStages(policy::FileView& files, const std::vector<std::string>& foldersInUse) {
    for (const std::string& folder : foldersInUse) {
        const auto holdsIt = [&](const VisibleTree& tree) { return isWithin(folder, tree.path); };
        const auto around = std::ranges::find_if(files | std::views::reverse, holdsIt);
        if (!policy::shows(files, folder, true) || around->origin != Origin::Granted ||
            around->path == folder || !exists(folder))
            continue;
        VisibleTree inner{folder,
                          Origin::Granted,
                          true,
                          true,
                          rebased(around->hidden, around->path, folder),
                          rebased(around->readOnly, around->path, folder)};
        files.insert(std::ranges::lower_bound(files, folder, {}, &VisibleTree::path), std::move(inner));
    }
}

std::string stageFolderOf(const VisibleTree& tree, const policy::Subject& subject,
                          const std::vector<std::string>& foldersInUse) {
    if (tree.origin == Origin::Workspace) return tree.path;
    if (const auto project = policy::projectFolderOf(subject, tree.path); !project.empty())
        return std::string(project);
    for (const std::string& folder : foldersInUse | std::views::reverse)
        if (isWithin(tree.path, folder)) return folder;
    // Only a folder can have a stage, so a single file is lent from the stage of one around it.
    std::string folder = tree.isFolder ? tree.path : parentOf(tree.path);
    while (!exists(folder) && folder != "/")
        folder = parentOf(folder);
    return folder;
}

/// What a person may open to one call is only covered in the others, since the mask is shared by all.
stage::Claim claimFor(const VisibleTree& tree, const std::string& folder, const Terms& terms,
                      const policy::Subject& subject) {
    stage::Claim claim{.folder = folder,
                       .rules = terms.rules,
                       .hidden = rebased(tree.hidden, tree.path, folder),
                       .covered = rebased(tree.readOnly, tree.path, folder)};
    for (const std::string& path : claim.hidden) {
        const std::string whole = joinPath(folder, path);
        const bool mayBeOpened =
            terms.policy->decide(subject, Capability::FsRead, whole, currentTime()).decision == Decision::Ask;
        (mayBeOpened && exists(whole) ? claim.covered : claim.masked).push_back(path);
    }
    return claim;
}

/// Hiding takes an overlay: a mount over a real file falls off when an editor replaces it.
Result<> checkDirect(const VisibleTree& tree) {
    if (tree.hidden.empty() && tree.readOnly.empty()) return {};
    return refuse(
        R"(writes = "direct" cannot keep a command from {}, as the policy asks; use "staged" or "auto")",
        joinPath(tree.path, tree.hidden.empty() ? tree.readOnly.front() : tree.hidden.front()));
}

std::set<std::string> landmarksOf(const ViewPlan& plan, const std::vector<policy::Landmark>& marks) {
    std::set<std::string> paths;
    for (const policy::Opening& opening : plan.terms.openings)
        paths.insert(opening.path);
    for (const VisibleTree& tree : plan.files) {
        if (tree.origin == Origin::System) continue;
        paths.insert(tree.path);
        // Nothing can be hidden in a folder that does not exist yet.
        for (const policy::Landmark& mark : marks)
            if (mark.decision != Decision::Allow && isWithin(mark.pattern.prefix(), tree.path))
                paths.insert(mark.pattern.prefix());
    }
    return paths;
}

} // namespace

Result<ViewPlan> planView(Terms terms, const protocol::Home& home, const Surroundings& around) {
    const policy::Subject& subject = around.subject;
    ViewPlan plan{std::move(terms)};
    plan.files =
        TRY(policy::resolveFileView(*plan.terms.policy, subject, plan.terms.openings, currentTime()));
    const bool seesWorkspace = plan.terms.policy->seesWorkspace(subject);
    plan.framesWorkspace = seesWorkspace && policy::hasPartOfWorkspace(subject);
    if (!around.hasScratchWorkspace() && seesWorkspace && !plan.framesWorkspace &&
        std::ranges::count(plan.files, subject.workspace, &VisibleTree::path) == 0)
        return fail("the workspace {} is no longer a folder", subject.workspace);

    const bool isDirect = plan.terms.policy->settingsFor(subject).writes == policy::Writes::Direct;
    std::vector<std::string> foldersInUse;
    if (!isDirect && std::ranges::any_of(plan.files, [](const VisibleTree& tree) {
            return tree.writable && tree.origin == Origin::Granted;
        }))
        foldersInUse = stage::foldersWithWrites(home, around.stageOwner, subject.workspace);
    keepInnerStages(plan.files, foldersInUse);
    for (const VisibleTree& tree : plan.files) {
        if (!tree.writable) continue;
        if (isDirect && exists(tree.path)) {
            TRY(checkDirect(tree));
            continue;
        }
        const std::string folder = stageFolderOf(tree, subject, foldersInUse);
        plan.staged.push_back({tree.path, tree.origin, claimFor(tree, folder, plan.terms, subject)});
        plan.staged.back().mayBeStagedFolder =
            !tree.isFolder && !policy::projectFolderOf(subject, tree.path).empty() && !exists(tree.path);
    }
    const std::vector<policy::Landmark> marks = plan.terms.policy->landmarks(subject, currentTime());
    std::set<std::string> watched = landmarksOf(plan, marks);
    std::ranges::copy(policy::handedPaths(subject), std::inserter(watched, watched.end()));
    for (const std::string& path : watched)
        plan.landmarks.emplace_back(path, stage::identityOf(path));
    plan.hidesByPattern = std::ranges::any_of(marks, [](const policy::Landmark& mark) {
        return mark.decision != Decision::Allow && !mark.pattern.isOneTree();
    });
    return plan;
}

} // namespace gatehouse::mediation
