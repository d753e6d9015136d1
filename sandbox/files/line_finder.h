#pragma once

#include "sandbox/os/fd.h"

#include <vector>

namespace re2 {
class RE2;
}

namespace gatehouse::sandbox::files {

struct FoundLine {
    std::int64_t number = 0;
    std::string text; ///< Of a long line, the part around the match.
};

/// Finds matching lines in one file after another, in constant memory.
class LineFinder {
public:
    /// `pattern` is in multi-line mode and never matches a line break.
    explicit LineFinder(const re2::RE2& pattern);

    /// The first `most` lines that match. A binary file has none.
    Result<std::vector<FoundLine>> find(const Fd& file, std::size_t most);

private:
    Result<bool> fill(const Fd& file);
    void scan(std::string_view text, std::size_t from, std::size_t to);
    void discard(std::size_t bytes);

    const re2::RE2& m_pattern;
    std::string m_buffer;
    std::size_t m_filled = 0;
    std::int64_t m_line = 1; ///< Of the buffer's first byte.
    std::size_t m_most = 0;
    std::vector<FoundLine> m_found;
};

} // namespace gatehouse::sandbox::files
