#include "sandbox/files/line_finder.h"

#include "sandbox/files/content.h"

#include <re2/re2.h>

#include <cstring>

namespace gatehouse::sandbox::files {
namespace {

constexpr std::size_t kWindowBytes = 256 * 1024;
// A longer line is searched in windows that share this much, the longest match that is sure to be found.
constexpr std::size_t kOverlapBytes = 16 * 1024;
constexpr std::size_t kMaxExcerptBytes = 400;

std::string excerptOf(std::string_view line, std::size_t match) {
    if (line.size() <= kMaxExcerptBytes) return std::string(line);
    const std::size_t start = characterStart(line, match - std::min(match, kMaxExcerptBytes / 4));
    const std::size_t end = characterStart(line, start + kMaxExcerptBytes);
    return fmt::format("{}{}{}", start > 0 ? "…" : "", line.substr(start, end - start),
                       end < line.size() ? "…" : "");
}

} // namespace

LineFinder::LineFinder(const re2::RE2& pattern) : m_pattern(pattern), m_buffer(kWindowBytes, '\0') {}

Result<std::vector<FoundLine>> LineFinder::find(const Fd& file, std::size_t most) {
    m_filled = 0;
    m_line = 1;
    m_most = most;
    m_found.clear();
    bool more = TRY(fill(file));
    if (looksBinary({m_buffer.data(), m_filled})) return m_found;
    if (std::string_view(m_buffer.data(), m_filled).starts_with(kByteOrderMark))
        discard(kByteOrderMark.size());

    // Inside a long line a window keeps one byte on each side, so that ^ and $ do not match at its edges.
    std::size_t from = 0;
    while (m_filled > 0 && m_found.size() < most) {
        m_filled = dropCarriageReturns(m_buffer.data(), m_filled);
        const std::string_view text(m_buffer.data(), m_filled);
        if (!more) {
            scan(text, from, text.size() - (text.ends_with('\n') ? 1 : 0));
            break;
        }
        const std::size_t lastEnd = text.rfind('\n');
        const bool inLongLine = lastEnd == std::string_view::npos;
        scan(text, from, inLongLine ? text.size() - 1 : lastEnd);
        discard(inLongLine ? text.size() - kOverlapBytes : lastEnd + 1);
        from = inLongLine ? 1 : 0;
        more = TRY(fill(file));
    }
    return std::move(m_found);
}

/// Whether the file may hold more than the buffer took.
Result<bool> LineFinder::fill(const Fd& file) {
    while (m_filled < m_buffer.size()) {
        const ssize_t count =
            TEMP_FAILURE_RETRY(::read(file.get(), &m_buffer[m_filled], m_buffer.size() - m_filled));
        TRY(check(count, "read"));
        if (count == 0) return false;
        m_filled += static_cast<std::size_t>(count);
    }
    return true;
}

/// One search over many lines is far quicker than one for each, and lines are counted only up to a match.
void LineFinder::scan(std::string_view text, std::size_t from, std::size_t to) {
    std::int64_t line = m_line;
    std::size_t countedTo = 0;
    re2::StringPiece match;
    while (from <= to && m_found.size() < m_most &&
           m_pattern.Match({text.data(), text.size()}, from, to, RE2::UNANCHORED, &match, 1)) {
        const auto at = static_cast<std::size_t>(match.data() - text.data());
        const std::size_t start = text.substr(0, at).rfind('\n') + 1;
        const std::size_t end = std::min(text.find('\n', at), text.size());
        line += countLineEnds(text.substr(countedTo, start - countedTo));
        countedTo = start;
        if (m_found.empty() || m_found.back().number != line)
            m_found.push_back({line, excerptOf(text.substr(start, end - start), at - start)});
        from = end + 1;
    }
}

void LineFinder::discard(std::size_t bytes) {
    m_line += countLineEnds({m_buffer.data(), bytes});
    m_filled -= bytes;
    std::memmove(m_buffer.data(), m_buffer.data() + bytes, m_filled);
}

} // namespace gatehouse::sandbox::files
