#pragma once

#include "sandbox/os/files.h"
#include "tests/support/suite.h"

#include <filesystem>

namespace gatehouse::test {

/// The files below `folder` that hold `text`. It starts again if a running broker renames one meanwhile.
inline std::vector<std::string> filesHolding(const std::string& folder, std::string_view text) {
    namespace fs = std::filesystem;
    constexpr std::size_t kLargestFile = 1024 * 1024 * 1024;
    std::vector<std::string> files;
    for (const auto& entry :
         fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
        if (!entry.is_regular_file()) continue;
        auto contents = readFile(entry.path(), kLargestFile);
        if (!contents && contents.error().code == ENOENT && !entry.is_symlink())
            return filesHolding(folder, text);
        if (must(std::move(contents)).contains(text)) files.push_back(entry.path());
    }
    return files;
}

} // namespace gatehouse::test
