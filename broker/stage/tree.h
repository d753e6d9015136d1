#pragma once

#include "broker/protocol/changes.h"
#include "sandbox/os/fd.h"

#include <functional>

namespace gatehouse::stage {

using protocol::FileKind;
using protocol::FileState;

/// A file or a link: what has a hash.
inline bool hasContents(const FileState& state) {
    return state.kind == FileKind::File || state.kind == FileKind::Link;
}

/// On the clock that stamps files.
using FileTime = std::int64_t;
FileTime fileTimeNow();

/// Changes whenever the file does, so an equal one spares reading it.
struct Stamp {
    std::uint64_t inode = 0;
    FileTime modified = 0;
    FileTime changed = 0;
    bool operator==(const Stamp&) const = default;
};

struct Entry {
    FileState state;
    Stamp stamp;
    bool isWhiteout = false; ///< Then its state is Missing.
    bool hasOtherNames = false;
};

std::string sha256Of(std::string_view bytes);

/// A folder whose contents may be an agent's. Paths are relative, and no link in them is ever followed.
/// Where the user's own file or folder has no permissions, they are lifted for the moment of a read.
/// It remembers the last folder that it was in, so make one for each piece of work.
class Tree {
public:
    static Result<Tree> open(const std::string& folder);
    explicit Tree(Fd folder) : m_root(std::move(folder)) {}

    /// Without the hash. What lies behind a link or a file is Missing.
    Result<Entry> stat(const std::string& path);

    /// With the hash.
    Result<Entry> examine(const std::string& path);

    /// A regular file, for reading. Anything else is an error with code ENOENT.
    Result<Fd> openFile(const std::string& path);

    /// A file's bytes or a link's target. More than `limit` is an error with code EFBIG.
    Result<std::string> read(const std::string& path, std::size_t limit);

    /// Whether any process has this file open for writing.
    bool isOpenForWriting(const std::string& path);

    /// Sorted. Empty if it is no folder.
    Result<std::vector<std::string>> list(const std::string& path);

    /// Calls `work` with the open folder. If that fails for lack of permission, it is called again with the
    /// owner's rights to the folder and to those around it.
    Result<> inFolder(const std::string& path, const std::function<Result<>(const Fd& folder)>& work);

private:
    Result<> inFolderAsItIs(const std::string& path, const std::function<Result<>(const Fd&)>& work);

    Fd m_root;
    std::string m_lastPath;
    Fd m_last;
};

} // namespace gatehouse::stage
