#include "broker/stage/apply/survey.h"

#include "broker/stage/apply/disk.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace gatehouse::stage::apply {
namespace {

constexpr unsigned kParentMode = 0755;

/// Puts "a/b" before "a.b", so that nothing comes between a folder and its contents.
struct FolderOrder {
    bool operator()(const std::string& left, const std::string& right) const {
        const auto [one, other] = std::ranges::mismatch(left, right);
        if (one == left.end() || other == right.end()) return other != right.end();
        return *one == '/' || (*other != '/' && *one < *other);
    }
};

struct Node {
    Edit edit;
    const Wish* wish = nullptr;
    Node* parent = nullptr;
    bool isRoot = false;
    bool isMountPoint = false;
    bool holdsSomething = false; ///< Afterwards.
    std::size_t leaving = 0;     ///< How many of its entries go.
};

bool isUnreadable(const FileState& state) {
    return (lendableRights(state.kind) & ~S_IWUSR & ~state.mode) != 0;
}

/// Without what does not belong to its kind, so that equal states compare equal.
FileState tidied(const FileState& state) {
    switch (state.kind) {
    case FileKind::File: return {state.kind, state.mode & ACCESSPERMS, state.size, state.sha256};
    case FileKind::Link: return {state.kind, 0, state.size, state.sha256};
    case FileKind::Folder: return {state.kind, state.mode & ACCESSPERMS};
    default: return {state.kind};
    }
}

bool isPlainPath(const std::string& path) {
    return path.starts_with('/') && !path.ends_with('/') && !path.contains('\0') && !path.contains("//") &&
           !path.contains("/./") && !path.contains("/../") && !path.ends_with("/.") && !path.ends_with("/..");
}

class Surveyor {
public:
    Surveyor(Disk disk, const BeforeLending& beforeLending)
        : m_disk(std::move(disk)), m_beforeLending(beforeLending) {}

    Result<> add(const Wish& wish) {
        const Step& step = wish.step;
        const std::string path = joinPath(step.root, step.path);
        if (!isPlainPath(path) || step.path.starts_with('/'))
            return badInput("{} is not a path inside {}", step.path, step.root);
        if (step.after.kind == FileKind::Special)
            return badInput("{} is a special file, which is never applied", path);
        if (step.path.empty() && step.after.kind != FileKind::Folder)
            return badInput("{} must stay a folder", path);
        Node& node = nodeAt(path, step.root.size());
        if (node.wish) return badInput("the plan has two steps for {}", path);
        node.wish = &wish;
        node.edit = {path, step.root.size(), tidied(step.before.state), tidied(step.after),
                     {},   step.undoable};
        if (isUnreadable(node.edit.before)) m_unreadable.insert_or_assign(path, node.edit.before);
        return {};
    }

    Result<Survey> finish(const std::vector<std::string>& locks) {
        for (Node& node : m_nodes | std::views::values)
            TRY(look(node));
        if (!m_conflicts.empty())
            return changedMeanwhile(m_conflicts, m_undoes ? "since that apply" : "meanwhile");
        for (const std::string& lock : locks) {
            if (!isPlainPath(lock)) return badInput("the lock {} needs an absolute path", lock);
            const auto folder = m_nodes.find(parentOf(lock));
            if (folder != m_nodes.end() && folder->second.edit.before.kind == FileKind::Folder)
                folder->second.holdsSomething = true;
        }
        for (Node& node : m_nodes | std::views::values | std::views::reverse)
            TRY(decide(node));

        Survey survey;
        for (Node& node : m_nodes | std::views::values) {
            if (!node.wish && !node.edit.changes() && !lacksRights(node.edit.before)) continue;
            survey.edits.push_back(std::move(node.edit));
            survey.wishes.push_back(node.wish);
        }
        return survey;
    }

private:
    /// Makes it and the folders up to its root. One root may lie in another.
    Node& nodeAt(const std::string& path, std::size_t rootLength) {
        const auto [place, isNew] = m_nodes.try_emplace(path);
        Node& node = place->second;
        if (isNew) node.edit = {.path = path, .rootLength = rootLength, .implied = true};
        if (path.size() <= rootLength)
            node.isRoot = true;
        else if (!node.parent)
            node.parent = &nodeAt(parentOf(path), rootLength);
        return node;
    }

    /// A kill while a right is lent must not leave it so.
    Result<> allowLending(const std::string& path, const FileState& state) {
        if (!isUnreadable(state)) return {};
        FileState& noted = m_unreadable[path];
        if (m_toldOfUnreadable && noted.kind == state.kind && noted.mode == state.mode) return {};
        noted = state;
        m_toldOfUnreadable = true;
        std::vector<Edit> edits;
        edits.reserve(m_unreadable.size());
        for (const auto& [each, found] : m_unreadable)
            edits.push_back({.path = each, .before = found, .after = found});
        return m_beforeLending(edits);
    }

    Result<FileState> present(Node& node) {
        if (node.parent && node.parent->edit.before.kind != FileKind::Folder) return FileState{};
        const std::string& path = node.edit.path;
        const Entry found = TRY(m_disk.stat(path));
        if (found.state.kind == FileKind::Missing) return found.state;
        TRY(allowLending(path, found.state));
        TRY(m_disk.lookAt(path, [&](const Fd& folder, const std::string& name) {
            struct statx status{};
            auto looked = check(
                ::statx(folder.get(), name.c_str(), AT_SYMLINK_NOFOLLOW, STATX_UID | STATX_GID, &status),
                "look at", path);
            node.edit.owner = {status.stx_uid, status.stx_gid};
            node.isMountPoint = (status.stx_attributes & STATX_ATTR_MOUNT_ROOT) != 0;
            return looked;
        }));
        if (!node.wish || found.state.kind == FileKind::Folder) return found.state;
        // The stamp is enough here, since the commit reads whatever it swaps out.
        if (found.stamp == node.wish->step.before.stamp) return node.edit.before;
        return TRY(m_disk.examine(path)).state;
    }

    Result<> look(Node& node) {
        Edit& edit = node.edit;
        const FileState found = TRY(present(node));
        if (node.isRoot && found.kind != FileKind::Folder)
            return refuse("{} is no longer a folder", edit.path);
        const bool undoes = node.wish && node.wish->formerOwner;
        const bool wantsFolder = edit.before.kind != FileKind::Folder && edit.after.kind == FileKind::Folder;
        m_undoes = m_undoes || undoes;
        if (!node.wish || (undoes && wantsFolder && found.kind == FileKind::Folder))
            edit.after = found;
        else if (found != edit.before && !(undoes && found == edit.after))
            m_conflicts.push_back(edit.path);
        edit.before = found;
        return {};
    }

    /// Once all that is in it has been decided.
    Result<> decide(Node& node) {
        Edit& edit = node.edit;
        const bool wasFolder = edit.before.kind == FileKind::Folder;
        if (wasFolder && edit.after.kind != FileKind::Folder && !node.holdsSomething) {
            node.holdsSomething = node.isMountPoint || TRY(m_disk.list(edit.path)).size() != node.leaving;
            if (!node.holdsSomething && node.leaving > 0) TRY(requireRightToEmpty(edit));
        }
        if (node.holdsSomething && edit.after.kind == FileKind::Missing)
            edit.after = wasFolder ? edit.before : FileState{FileKind::Folder, kParentMode};
        if (node.holdsSomething && edit.after.kind != FileKind::Folder)
            return Failure(Error{
                wasFolder ? fmt::format(
                                "the folder {} holds other files, so it cannot be replaced; move them first",
                                edit.path)
                          : fmt::format("{} is not a folder, so nothing can be put in it", edit.path),
                Fault::Refused, EEXIST});

        if (!node.parent) return {};
        if (edit.after.kind != FileKind::Missing)
            node.parent->holdsSomething = true;
        else if (edit.before.kind != FileKind::Missing)
            ++node.parent->leaving;
        if (!node.parent->wish && edit.undoable) node.parent->edit.undoable = true;
        return {};
    }

    /// Another user's folder can be swapped out, but could then never be removed.
    Result<> requireRightToEmpty(const Edit& edit) {
        if (edit.owner.user == ::geteuid()) return {};
        return m_disk.lookAt(edit.path, [&](const Fd& folder, const std::string& name) {
            return check(::faccessat(folder.get(), name.c_str(), W_OK | X_OK, AT_EACCESS), "empty",
                         edit.path);
        });
    }

    Disk m_disk;
    const BeforeLending& m_beforeLending;
    std::map<std::string, Node, FolderOrder> m_nodes;
    std::map<std::string, FileState, FolderOrder> m_unreadable;
    std::vector<std::string> m_conflicts;
    bool m_toldOfUnreadable = false;
    bool m_undoes = false;
};

} // namespace

Result<Survey> survey(const std::vector<Wish>& wishes, const std::vector<std::string>& locks,
                      const BeforeLending& beforeLending) {
    Surveyor surveyor(TRY(Disk::open()), beforeLending);
    for (const Wish& wish : wishes)
        TRY(surveyor.add(wish));
    return surveyor.finish(locks);
}

} // namespace gatehouse::stage::apply
