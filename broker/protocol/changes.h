#pragma once

#include "broker/protocol/time.h"
#include "sandbox/os/json.h"

// Staged changes, as a person reviews them. A path is relative to the workspace, or absolute outside it.
namespace gatehouse::protocol {

enum class FileKind { Missing, File, Link, Folder, Special };
constexpr auto namesOf(FileKind) {
    return names("missing", "file", "link", "folder", "special");
}

/// What is at one path.
struct FileState {
    FileKind kind = FileKind::Missing;
    unsigned mode = 0;     ///< A file's or folder's permissions, never with set-id or sticky bits.
    std::int64_t size = 0; ///< Of a file, or of a link's target.
    std::string sha256;    ///< Likewise, in hex.
    bool operator==(const FileState&) const = default;
};

enum class ChangeKind { Added, Modified, Deleted, Renamed };
constexpr auto namesOf(ChangeKind) {
    return names("added", "modified", "deleted", "renamed");
}

/// A folder is a change of its own only if it is empty or its mode changed.
struct Change {
    std::string path;
    ChangeKind kind = ChangeKind::Added;
    std::string from;               ///< For a rename.
    FileKind type = FileKind::File; ///< What it is now, or was before it was deleted.
    std::int64_t size = 0;
    std::string digest; ///< Binds an apply to exactly this change.

    // Each sentence says why, and is empty where it is not so.
    std::string conflict;
    std::string risk;     ///< It could run code outside the sandbox, so it is applied only when named.
    std::string denial;   ///< The policy forbids the write, so it is never applied.
    bool ignored = false; ///< By git. It is applied only when named.
    bool merges = false;  ///< The person changed the file too, and both changes fit.

    std::vector<std::string> calls; ///< The latest that were running when it changed, oldest first.

    /// Whether an apply takes it without its being named.
    bool isPlain() const { return risk.empty() && denial.empty() && !ignored; }
};

struct Commit {
    std::string id;
    std::string subject;
    std::string author;
};

/// The commits that an agent made on one branch.
struct Branch {
    std::string repository; ///< Its working folder. "." is the workspace.
    std::string name;
    std::string landsOn; ///< `name` if that can move forward; otherwise a new branch.
    std::string digest;
    std::vector<Commit> commits;    ///< Oldest first.
    std::vector<std::string> paths; ///< All that any of them touches. Sorted.
    std::string risk;               ///< Set where they hold a risky file.
    std::string denial;             ///< Set where they can never be applied.
};

/// An apply that can be taken back.
struct PastApply {
    std::string id;
    Time time;
    std::int64_t files = 0;
};

struct Review {
    std::vector<Change> changes; ///< Sorted by path.
    std::vector<Branch> branches;
    std::optional<PastApply> lastApply;
    std::string warning; ///< Set where a session wrote some of them after it was exposed.
};

/// Which changes a request is about.
struct Selection {
    std::string agent;
    std::string workspace;
    std::string session; ///< If set, only those that this session had a hand in.
    /// Each takes what is at or below it. It names a risky change only exactly, and an ignored one exactly or
    /// by an ignored folder around it. Without any, all changes are meant.
    std::optional<std::vector<std::string>> paths;
    /// Branches by name or digest. Naming one is the yes to what is risky in it. Without the list, a branch
    /// goes with the files that it touches.
    std::optional<std::vector<std::string>> branches;
    /// The digests that were reviewed. If one is out of date, or a chosen change's is not among them, nothing
    /// is done. A branch whose digest is not among them stays staged.
    std::optional<std::vector<std::string>> expect;
    std::string message; ///< For an agent that waits in submit_changes.
};

/// What an apply, a discard or an undo came to.
struct Receipt {
    std::vector<std::string> done; ///< Paths.
    std::vector<std::string> left; ///< Still staged, and not ignored.
    std::int64_t commits = 0;      ///< How many were among what was done.
    std::vector<std::string>
        notes; ///< Sentences for the person: merges, where commits landed, what was held back.
};

/// All that one agent has staged in one workspace.
struct StageSummary {
    std::string agent;
    std::string workspace;
    std::int64_t changes = 0; ///< Waiting for review; ignored ones are not counted.
    std::int64_t commits = 0;
    std::int64_t sessions = 0; ///< Open now.
    std::int64_t bytes = 0;    ///< With caches, the private HOME and undo data. Only when asked for.
    Time modified;
    bool canUndo = false;
};

using gatehouse::toJson;
json::object toJson(const Change& change);
json::object toJson(const Branch& branch);
json::object toJson(const Review& review);
json::object toJson(const Selection& selection);
json::object toJson(const Receipt& receipt);
json::object toJson(const StageSummary& stage);

Review readReview(const json::object& object);
Selection readSelection(const json::object& object);
Receipt readReceipt(const json::object& object);
StageSummary readStageSummary(const json::object& object);

} // namespace gatehouse::protocol
