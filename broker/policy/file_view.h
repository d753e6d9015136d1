#pragma once

#include "broker/policy/policy.h"

// Turns file rules into what a sandbox is given, so that they bind commands as they bind file tools.
namespace gatehouse::policy {

/// What an opening rests on.
enum class Basis {
    Answer, ///< A person's, for one call.
    Grant,  ///< It settles no ask that is never remembered.
    Rule    ///< It settles no ask at all: it only points out a path that the policy allows.
};

/// A path that a person has opened, or that was allowed for one call. It settles an ask, never a deny.
struct Opening {
    std::string path;
    bool writable = false; ///< Writing includes reading.
    Basis basis = Basis::Answer;
    /// A remembered no: at and under its path, no opening settles an ask. If `writable`, that is only about
    /// writing.
    bool refused = false;
    auto operator<=>(const Opening&) const = default;
};

enum class Origin {
    System,    ///< From Subject::system. It may be a file or a link.
    Workspace, ///< The workspace or one of its git folders.
    Granted    ///< By `read`, an allow rule or an opening.
};

/// One real file or folder that appears in the sandbox at its own path.
struct VisibleTree {
    std::string path;
    Origin origin = Origin::System;
    bool writable = false;
    bool isFolder = true;              ///< False too for a writable opening that does not exist yet.
    std::vector<std::string> hidden;   ///< Relative and sorted; none lies below another.
    std::vector<std::string> readOnly; ///< Likewise: what may be read but not written, in a writable tree.
    bool operator==(const VisibleTree&) const = default;
};

/// Sorted by path, so a tree comes before those inside it. One lies inside another only if it adds something.
using FileView = std::vector<VisibleTree>;

/// Walks the disk, following no link, and only where a rule could match. Safe on any thread.
Result<FileView> resolveFileView(const Policy& policy, const Subject& subject,
                                 const std::vector<Opening>& openings, Time now);

/// Whether a sandbox with this view can read, or write, what is at a normal path.
bool shows(const FileView& view, const std::string& path, bool forWriting);

/// Whether `older` lets a sandbox read or write anything that `newer` does not.
bool showsMore(const FileView& older, const FileView& newer);

} // namespace gatehouse::policy
