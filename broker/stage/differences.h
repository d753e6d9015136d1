#pragma once

#include "broker/stage/tracker.h"

namespace gatehouse::stage {

/// One change as a person thinks of it. Paths are absolute.
struct Difference {
    std::string path;
    FileState before; ///< For a rename, of `from`.
    FileState after;
    protocol::ChangeKind kind = protocol::ChangeKind::Modified;
    std::string from;

    /// What it is now, or was before it was deleted.
    FileKind type() const {
        return kind == protocol::ChangeKind::Deleted || after.kind == FileKind::Missing ? before.kind
                                                                                        : after.kind;
    }
};

using MayPair = std::function<bool(const Difference& deleted, const Difference& added)>;

/// Gives each its kind and sorts them. It leaves out the folders that merely come or go with their contents,
/// and sockets and pipes; and it pairs a deletion with an addition of the same contents as a rename.
std::vector<Difference> describe(std::vector<Difference> raw, const MayPair& mayPair);

using gatehouse::toJson;

/// As the log has it.
json::object toJson(const Difference& difference);

} // namespace gatehouse::stage
