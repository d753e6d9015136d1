#pragma once

#include "broker/stage/tree.h"

#include <span>

// What a transaction means to do. It is on disk before anything is done, and stays there as the record for an
// undo.
namespace gatehouse::stage::apply {

enum class Side { Old, New };

struct Owner {
    uid_t user = 0;
    gid_t group = 0;
};

/// What happens to one path.
struct Edit {
    std::string path; ///< Absolute.
    std::size_t rootLength = 0;
    FileState before;
    FileState after;
    Owner owner; ///< Of `before`.
    bool undoable = false;
    bool implied = false; ///< A folder on the way to a step, which the plan did not name.

    const FileState& on(Side side) const { return side == Side::Old ? before : after; }
    bool changes() const { return before != after; }
    bool staysFolder() const { return before.kind == FileKind::Folder && after.kind == FileKind::Folder; }

    /// Whether `before` has contents that the history must hold.
    bool isKept() const { return undoable && changes() && hasContents(before); }
};

/// The rights that Tree may lend to the owner of such an entry for a moment.
unsigned lendableRights(FileKind kind);
bool lacksRights(const FileState& state);

struct Journal {
    protocol::PastApply summary; ///< An undo has its apply's id.
    bool isUndo = false;
    std::string previous; ///< The apply that was the last before this one.
    std::vector<std::string> locks;
    json::object memo;
    std::vector<Edit> edits; ///< Each folder is followed at once by all that is in it.
};

/// A file, a link or a whole folder that changes places with its spare in one rename.
struct Unit {
    std::size_t first = 0;       ///< Its place in the journal.
    std::span<const Edit> edits; ///< Its own, and those inside it.
    std::string spare;           ///< Beside it: the new side until the swap, and then the old one.

    const Edit& top() const { return edits.front(); }
    const std::string& path() const { return top().path; }

    /// Where one of its edits is when the unit is at `place`.
    std::string pathAt(const std::string& place, const Edit& edit) const {
        return place + edit.path.substr(path().size());
    }
    bool addsToGit() const { return !top().undoable && top().before.kind == FileKind::Missing; }
    bool addsGitObjects() const { return addsToGit() && (path() + '/').contains("/objects/"); }
};

/// In the order of their swaps. `tag` makes the spares' names unlike any others.
std::vector<Unit> unitsOf(const Journal& journal, std::string_view tag);

enum class Detail { Summary, Everything };

Result<> writeJournal(const std::string& file, const Journal& journal);

/// Nothing if there is no such file. A newer format is an error with code ENOTSUP.
Result<std::optional<Journal>> readJournal(const std::string& file, Detail detail);

} // namespace gatehouse::stage::apply
