#pragma once

#include "broker/stage/tree.h"

#include <memory>

// Changes real files all at once or not at all, and keeps what it takes to undo that. Every call blocks.
// `history` is a private folder that belongs to one agent's workspace, used by one thread at a time.
namespace gatehouse::stage {

/// What one path must become.
struct Step {
    std::string root; ///< A real folder: the workspace, a git folder or a granted one.
    std::string path; ///< Relative to it. Empty only to change the root's own mode.
    Entry before;     ///< What must still be there, with its hash.
    FileState after;  ///< Never Special.
    /// A file's contents, of which exactly `after.size` bytes are taken, or else `bytes`.
    std::function<Result<Fd>()> open;
    std::string bytes;    ///< Or a link's target.
    bool undoable = true; ///< Git's own files are not: its part of an undo is worked out afresh.
};

struct Plan {
    /// In any order, one for each path. Missing parents are made, with mode 0755 unless they have a step. A
    /// folder that is to be Missing is spared, with no error, if it holds anything that has no step.
    std::vector<Step> steps;
    std::vector<std::string> locks; ///< Files such as index.lock, made exclusively and held until the end.
    json::object memo;              ///< Kept for the undo.
};

/// One path of a past apply. After its undo, `before` is there again.
struct PastStep {
    std::string root;
    std::string path;
    FileState before;
    FileState after;
};

struct Applied {
    protocol::PastApply summary;
    std::vector<PastStep> steps; ///< The undoable ones that changed something.
    json::object memo;
};

class Transaction {
public:
    /// Does all that can fail for lack of space, and changes no real file. Contents that do not have their
    /// hash give code ESTALE, and a real file that is not `before` gives code EEXIST. A lock that another
    /// program holds gives code EBUSY. All are Refused errors.
    static Result<std::unique_ptr<Transaction>> prepare(const std::string& history, Plan plan);

    /// Prepares to take back lastApply(), together with `more`. Refused, naming them, if files were changed
    /// since.
    static Result<std::unique_ptr<Transaction>> prepareUndo(const std::string& history, Plan more);

    /// Leaves nothing behind of one that was not committed.
    virtual ~Transaction() = default;

    /// An undo has the id of its apply.
    virtual const std::string& id() const = 0;

    /// Durable when it returns. After an error the real files are as they were.
    virtual Result<> commit() = 0;

    /// After an undo's commit, and for as long as this lives: the file or link that it took away, as
    /// Tree::openFile() and Tree::read() give them. Code ENOENT where the person had already taken that step
    /// back.
    virtual Result<Fd> openUndone(const PastStep& step) = 0;
    virtual Result<std::string> readUndoneLink(const PastStep& step) = 0;
};

/// The newest apply that has not been undone. Applies are undone from the newest to the oldest.
Result<std::optional<Applied>> lastApply(const std::string& history);
Result<std::optional<protocol::PastApply>> lastApplySummary(const std::string& history);

/// A transaction that a crash cut short, and that has now been rolled back.
struct RolledBack {
    std::string id;
    bool wasUndo = false;
    std::vector<std::string>
        notes; ///< For the person: what they have changed since the crash stays as it is.
};

/// Leaves the real files wholly old or wholly new. Call it before any other use of a history.
Result<std::optional<RolledBack>> recover(const std::string& history);

/// An undo that was committed, but whose Transaction a crash took away before it could be used.
struct InterruptedUndo {
    Applied applied;                   ///< What it took back.
    std::unique_ptr<Transaction> undo; ///< As after its commit. Once this goes, it is forgotten.
};

/// Call it after recover(). Only an undo whose plan had a memo is kept for this.
Result<std::optional<InterruptedUndo>> interruptedUndo(const std::string& history);

/// Forgets the applies before `time`.
Result<> expireHistory(const std::string& history, Time time);

} // namespace gatehouse::stage
