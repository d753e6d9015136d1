#include "broker/policy/file_view.h"

#include "broker/policy/narrowing.h"
#include "broker/policy/tree_walk.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::policy {
namespace {

/// The innermost tree that holds `path`, or null.
template <typename View>
auto* treeAround(View& view, std::string path) {
    for (; !path.empty(); path = path == "/" ? "" : parentOf(path)) {
        const auto found = std::ranges::lower_bound(view, path, {}, &VisibleTree::path);
        if (found != view.end() && found->path == path) return &*found;
    }
    return static_cast<decltype(view.data())>(nullptr);
}

/// Makes a tree of each root that adds something to the tree around it.
FileView plantTrees(Roots& roots) {
    FileView view;
    for (auto& [path, root] : roots) {
        const bool writable = root.access == Access::Write;
        VisibleTree* around = treeAround(view, path);
        if (around && around->origin == Origin::Workspace && root.origin != Origin::Workspace) {
            // Whatever is written in a workspace belongs in its one stage.
            around->writable = around->writable || writable;
        } else if (!around || !around->isFolder || root.origin == Origin::Workspace || root.isOwnTree ||
                   (writable && !around->writable)) {
            root.isOwnTree = true;
            view.push_back({path, root.origin, writable, root.isFolder});
        }
    }
    return view;
}

bool listsPathOrParent(const std::vector<std::string>& sorted, std::string path) {
    for (; !path.empty(); path = parentOf(path))
        if (std::ranges::binary_search(sorted, path)) return true;
    return false;
}

Access accessIn(const FileView& view, const std::string& path) {
    const VisibleTree* tree = treeAround(view, path);
    if (!tree) return Access::None;
    const std::string relative = relativeTo(path, tree->path);
    if (listsPathOrParent(tree->hidden, relative)) return Access::None;
    return tree->writable && !listsPathOrParent(tree->readOnly, relative) ? Access::Write : Access::Read;
}

} // namespace

Result<FileView> resolveFileView(const Policy& policy, const Subject& subject,
                                 const std::vector<Opening>& openings, Time now) {
    const FileAccess access(policy, subject, openings, now);
    if (const Verdict verdict = access.verdict(Capability::FsRead, subject.workspace);
        verdict.decision == Decision::Deny && access.seesWorkspace() && !hasPartOfWorkspace(subject))
        return refuse("the workspace {} is itself denied, so nothing can run in it. {}", subject.workspace,
                      verdict.reason);

    FolderReader reader;
    Roots roots = TRY(findRoots(access, openings, reader));
    FileView planted = plantTrees(roots);
    if (std::cmp_greater(std::ranges::count(planted, Origin::Granted, &VisibleTree::origin),
                         kMaxGrantedTrees))
        return tooManyGrantedTrees();

    FileView view;
    for (VisibleTree& tree : planted) {
        if (!tree.isFolder || TRY(restrictTree(tree, access, roots, reader)))
            view.push_back(std::move(tree));
        else if (tree.origin == Origin::Workspace ||
                 treeAround(view, tree.path)) // it cannot just be left out
            return badInput("cannot search {} for what the policy hides; make it readable", tree.path);
    }
    return view;
}

bool shows(const FileView& view, const std::string& path, bool forWriting) {
    return accessIn(view, path) >= (forWriting ? Access::Write : Access::Read);
}

bool showsMore(const FileView& older, const FileView& newer) {
    // Access changes only where a tree or a restriction starts, so those paths are all there is to compare.
    const auto loses = [&](const std::string& path) { return accessIn(older, path) > accessIn(newer, path); };
    const auto losesInside = [&](const VisibleTree& tree) {
        const auto losesAt = [&](const std::string& relative) {
            return loses(joinPath(tree.path, relative));
        };
        return loses(tree.path) || std::ranges::any_of(tree.hidden, losesAt) ||
               std::ranges::any_of(tree.readOnly, losesAt);
    };
    return std::ranges::any_of(older, losesInside) || std::ranges::any_of(newer, losesInside);
}

} // namespace gatehouse::policy
