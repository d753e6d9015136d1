#include "broker/policy/tree_walk.h"

#include "broker/policy/narrowing.h"
#include "sandbox/os/files.h"
#include "sandbox/os/path_range.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::policy {
namespace {

constexpr std::size_t kMaxRestrictions = 50'000;

using Marks = std::vector<const Landmark*>;

/// One folder on the walk.
struct Stop {
    std::string path;
    Access mounted = Access::Read; ///< What the sandbox gets in it, unless the walk says less.
    bool isPassage = false;        ///< It has that only for the sake of something deeper.
};

bool liesBelow(std::string_view path, std::string_view folder) {
    return path.size() > folder.size() && isWithin(path, folder);
}

/// The landmarks that could take something away inside a folder.
Marks marksInside(const Stop& stop, Marks marks) {
    std::erase_if(marks, [&](const Landmark* mark) {
        if (mark->capability == Capability::FsWrite && stop.mounted != Access::Write) return true;
        return !liesBelow(mark->pattern.prefix(), stop.path) && !mark->pattern.couldMatchBelow(stop.path);
    });
    return marks;
}

struct TreeWalk {
    VisibleTree& tree;
    const FileAccess& access;
    const Roots& roots;
    FolderReader& reader;

    Result<FolderReader::Entries> entriesThatMatter(const Fd& folder, const Stop& stop, const Marks& marks) {
        const auto isOnTheWay = [&](const Landmark* mark) {
            return liesBelow(mark->pattern.prefix(), stop.path);
        };
        FolderReader::Entries entries;
        if (stop.isPassage || !std::ranges::all_of(marks, isOnTheWay))
            entries = TRY(reader.list(folder, stop.path));
        for (const Landmark* mark : marks) {
            if (!isOnTheWay(mark)) continue;
            const std::string rest = relativeTo(mark->pattern.prefix(), stop.path);
            const std::string name = rest.substr(0, rest.find('/'));
            if (!entries.contains(name)) entries.emplace(name, TRY(kindIn(folder, name)));
        }
        return entries;
    }

    /// The most that a root below `folder` needs of it. A tree of its own is mounted over this one.
    Access neededBelow(const std::string& folder) const {
        // The folder that stands in for the workspace needs a mount point, even with nothing handed in it.
        const bool holdsFrame = isWithin(access.subject().workspace, folder) && access.seesWorkspace() &&
                                hasPartOfWorkspace(access.subject());
        Access needed = holdsFrame ? Access::Read : Access::None;
        for (const auto& [path, root] : entriesBelow(roots, folder))
            needed = std::max(needed, root.isOwnTree ? Access::Read : root.access);
        return needed;
    }

    Result<> note(std::vector<std::string>& list, const std::string& path) {
        list.push_back(relativeTo(path, tree.path));
        if (tree.hidden.size() + tree.readOnly.size() <= kMaxRestrictions) return {};
        return badInput("the policy hides or protects more than {} paths in {}; match their folders instead",
                        kMaxRestrictions, tree.path);
    }

    /// False if the folder cannot be examined.
    Result<bool> enter(const Fd* parent, const Stop& stop, const Marks& around) {
        const Marks marks = marksInside(stop, around);
        if (marks.empty() && !stop.isPassage) return true;
        const auto folder = parent ? openBeneath(*parent, baseName(stop.path), O_PATH | O_DIRECTORY)
                                   : openNoLinks(stop.path, O_PATH | O_DIRECTORY);
        const auto entries = folder ? entriesThatMatter(*folder, stop, marks) : Failure(folder.error());
        if (!entries && entries.error().fault == Fault::BadInput) return Failure(entries.error());
        if (!entries) return false;
        for (const auto& [name, kind] : *entries)
            TRY(visit(*folder, stop, joinPath(stop.path, name), kind, marks));
        return true;
    }

    Result<> visit(const Fd& folder, const Stop& stop, const std::string& path, EntryKind kind,
                   const Marks& marks) {
        if (const auto root = roots.find(path); root != roots.end() && root->second.isOwnTree) return {};
        const bool isMarked =
            std::ranges::any_of(marks, [&](const Landmark* mark) { return mark->pattern.covers(path); });
        const Access own =
            stop.isPassage || isMarked ? std::min(access.at(path), stop.mounted) : stop.mounted;
        const Access mounted = own == stop.mounted ? own : std::clamp(neededBelow(path), own, stop.mounted);

        if (mounted == Access::None) return note(tree.hidden, path);
        // What cannot be searched may hold anything.
        if (kind == EntryKind::Folder && !TRY(enter(&folder, {path, mounted, own < mounted}, marks)))
            return note(tree.hidden, path);
        if (mounted < stop.mounted && (kind == EntryKind::Folder || kind == EntryKind::File))
            return note(tree.readOnly, path);
        return {};
    }
};

} // namespace

Result<bool> restrictTree(VisibleTree& tree, const FileAccess& access, const Roots& roots,
                          FolderReader& reader) {
    const bool isSystem = tree.origin == Origin::System;
    const bool isLentProgram = isSystem && access.isLentProgram(tree.path);
    Marks marks;
    for (const Landmark& mark : access.landmarks()) {
        const bool isAnywhere = mark.pattern.anchor() == PathPattern::Anchor::Anywhere;
        // The system is too large to search, but a spoke's program may lie beside what "**/.env" denies.
        const bool isSpared = isSystem && isAnywhere && !(isLentProgram && mark.decision == Decision::Deny);
        if (mark.decision != Decision::Allow && !isSpared) marks.push_back(&mark);
    }

    const Access mounted = tree.writable ? Access::Write : Access::Read;
    const Stop top{tree.path, mounted, !isSystem && access.at(tree.path) < mounted};
    TreeWalk walk{tree, access, roots, reader};
    const bool examined = TRY(walk.enter(nullptr, top, marks));
    std::ranges::sort(tree.hidden);
    std::ranges::sort(tree.readOnly);
    return examined;
}

} // namespace gatehouse::policy
