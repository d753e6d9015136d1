#pragma once

#include "sandbox/os/file_stamp.h"

#include <functional>
#include <string>
#include <vector>

// Reads real files for their fingerprints. It follows no link, and all of it blocks.
namespace gatehouse::guard::flow {

struct FoundFile {
    std::string path;
    FileStamp stamp;
};

struct Listing {
    std::vector<FoundFile> files; ///< The smallest first. None is empty.
    bool isWhole = true;
};

using PathFilter = std::function<bool(const std::string& path)>;

/// The regular files at or below `root`, but for those in installed packages and git's objects.
Listing listFiles(const std::string& root, const PathFilter& entersFolder, const PathFilter& takesFile);

struct FileSample {
    std::string bytes; ///< Empty if it cannot be read.
    bool isText = true;
    bool isWhole = true;
};

/// The start of a text, or the middle of another kind of file, where it is least like others of its kind.
FileSample sampleFile(const std::string& path);

} // namespace gatehouse::guard::flow
