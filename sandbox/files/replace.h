#pragma once

#include "sandbox/os/error.h"

namespace gatehouse::sandbox::files {

constexpr std::size_t kMaxEditedBytes = 32 * 1024 * 1024;

struct Replacement {
    std::string oldText;
    std::string newText;
    bool everywhere = false;
};

struct Replaced {
    std::string content;
    std::int64_t count = 0;
    std::int64_t firstLine = 0;
};

/// Applies a replacement to the contents of the file `name`, keeping its byte order mark.
/// An old text without CR matches either line ending, and the new text takes that of the line it lands on.
Result<Replaced> replaceIn(std::string_view content, const Replacement& replacement, std::string_view name);

} // namespace gatehouse::sandbox::files
