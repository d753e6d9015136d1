#include "broker/policy/roots.h"

#include "broker/policy/narrowing.h"
#include "broker/policy/subject.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::policy {
namespace {

// Most may turn out to lie inside one another; this only stops a runaway pattern early.
constexpr std::size_t kMaxRoots = 100 * kMaxGrantedTrees;

/// The first origin given for a path stays.
struct RootFinder {
    const FileAccess& access;
    FolderReader& reader;
    Roots roots;

    bool isDenied(const std::string& path) const {
        return access.verdict(Capability::FsRead, path).decision == Decision::Deny;
    }

    void addProject(const std::string& path) {
        if (access.seesWorkspace() && path != kScratchWorkspace && kindAt(path) == EntryKind::Folder &&
            !isDenied(path))
            roots.emplace(path, Root{Origin::Workspace, access.at(path)});
    }

    /// A toolchain on its own PATH may be a folder that its giver would have to ask for.
    bool isSystemOfGivers(const std::string& path) const {
        const auto holdsIt = [&](const std::string& folder) { return isWithin(path, folder); };
        for (auto giver = giverOf(access.subject()); giver; giver = giverOf(*giver))
            if (std::ranges::none_of(giver->system, holdsIt)) return false;
        return true;
    }

    void addSystem(const std::string& path) {
        const EntryKind kind = kindAt(path).value_or(EntryKind::Missing);
        if (kind == EntryKind::Missing || kind == EntryKind::Special || isDenied(path)) return;
        // A rule that asks about "**" must not take away the programs that every call needs.
        const bool isAskedByName = std::ranges::any_of(access.landmarks(), [&](const Landmark& mark) {
            return mark.capability == Capability::FsRead && mark.decision == Decision::Ask &&
                   mark.pattern.anchor() == PathPattern::Anchor::Root && mark.pattern.covers(path);
        });
        if ((!isAskedByName && isSystemOfGivers(path)) || access.at(path) != Access::None)
            roots.emplace(path, Root{Origin::System, Access::Read, kind == EntryKind::Folder});
    }

    Result<> addGranted(const std::string& path, bool mayBeNew = false) {
        const Access allowed = access.at(path);
        if (allowed == Access::None || isWithin(path, kScratchWorkspace)) return {};
        const auto kind = kindAt(path);
        // A spawned agent may be handed, only to read, what its hub has staged.
        const bool isNew =
            mayBeNew && (allowed == Access::Write || giverOf(access.subject())) && kind == EntryKind::Missing;
        if (isNew || kind == EntryKind::Folder || kind == EntryKind::File)
            roots.emplace(path, Root{Origin::Granted, allowed, kind == EntryKind::Folder});
        return roots.size() > kMaxRoots ? tooManyGrantedTrees() : Result<>();
    }

    /// A part of the workspace is mounted by itself, so that nothing beside it can ever show.
    Result<> addHanded(const std::string& path) {
        const bool isInProject = access.seesWorkspace() && !projectFolderOf(access.subject(), path).empty();
        TRY(addGranted(path, isInProject));
        if (const auto root = roots.find(path); root != roots.end() && isInProject)
            root->second.isOwnTree = true;
        return {};
    }

    Result<> addMatches(const PathPattern& pattern, const std::string& path) {
        // "/" is never granted whole, so a pattern for all of it gives what is in it.
        if (path == "/" && pattern.isOneTree()) return addMatches(TRY(PathPattern::compile("/*", {})), path);
        if (pattern.covers(path)) return addGranted(path);
        if (!pattern.couldMatchBelow(path) || isWithin(path, access.subject().workspace) || isSealed(path))
            return {};
        const auto folder = openNoLinks(path, O_PATH | O_DIRECTORY);
        const auto entries = folder ? reader.list(*folder, path) : Failure(folder.error());
        if (!entries) return entries.error().fault == Fault::BadInput ? Failure(entries.error()) : Result<>();
        for (const auto& [name, kind] : *entries) {
            const std::string child = joinPath(path, name);
            if (kind == EntryKind::Folder || pattern.covers(child)) TRY(addMatches(pattern, child));
        }
        return {};
    }

    /// Whether no pattern can open anything in it. What `otherwise` denies is not sealed.
    bool isSealed(const std::string& folder) const {
        return std::ranges::any_of(access.landmarks(), [&](const Landmark& mark) {
            return mark.capability == Capability::FsRead && mark.decision == Decision::Deny &&
                   mark.pattern.covers(folder);
        });
    }
};

} // namespace

Result<Roots> findRoots(const FileAccess& access, const std::vector<Opening>& openings,
                        FolderReader& reader) {
    RootFinder finder{access, reader};
    finder.addProject(access.subject().workspace);
    for (const std::string& folder : access.subject().gitFolders)
        finder.addProject(folder);
    for (const std::string& path : access.subject().system)
        finder.addSystem(path);
    for (const std::string& path : handedPaths(access.subject()))
        TRY(finder.addHanded(path));
    for (const Opening& opening : openings)
        if (!opening.refused) TRY(finder.addGranted(opening.path, opening.writable));
    // A pattern that starts with "**" would need a search of every disk.
    for (const Landmark& mark : access.landmarks())
        if (mark.decision == Decision::Allow && mark.pattern.anchor() == PathPattern::Anchor::Root)
            TRY(finder.addMatches(mark.pattern, mark.pattern.prefix()));
    return std::move(finder.roots);
}

Failure tooManyGrantedTrees() {
    return badInput("the policy and the grants open more than {} separate files and folders; allow a folder "
                    "that holds them, or revoke some grants",
                    kMaxGrantedTrees);
}

} // namespace gatehouse::policy
