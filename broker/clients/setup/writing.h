#pragma once

#include "broker/clients/setup/draft.h"

// Settings files on the disk. A link is followed, and stays a link.
namespace gatehouse::setup {

Result<Contents> readContents(const std::string& path);

struct Replacement {
    std::string path;
    Contents from;
    Contents to;
};

/// Says why the file could not be written, if that can be told beforehand.
Result<> checkWritable(const std::string& path);

/// The folders that writing this file would make, outermost first.
std::vector<std::string> missingFolders(const std::string& path);

/// Replaces all the files or none, keeping each one's mode and owner. A new one is private.
/// If one is no longer as it was read, the error has code EAGAIN.
Result<> replaceAll(const std::vector<Replacement>& replacements);

} // namespace gatehouse::setup
