#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace gatehouse::guard::scanning {

/// From `begin` up to `end`, in bytes or in words.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - begin; }
    Span widened(std::size_t by, std::size_t limit) const {
        return {begin - std::min(begin, by), std::min(end + by, limit)};
    }
};

/// A text as a model would read it: with escapes decoded, and each character in its plainest form. ASCII
/// keeps its case, which base64 needs.
class PlainText {
public:
    /// Replaces the text. `original` is one block, far below 4 GiB.
    void read(std::string_view original);

    std::string_view text() const { return m_text; }

    /// Whether the original had characters that show nothing.
    bool hadInvisibles() const { return m_hadInvisibles; }

    /// Where a part of the text stood in the original.
    Span originalOf(Span part) const;

private:
    /// From here to the next anchor, the text and the original advance together.
    struct Anchor {
        std::uint32_t plain = 0;
        std::uint32_t original = 0;
    };
    struct Form {
        char32_t code = 0;
        std::string plain;
    };

    /// Each appends what stands at `at`, and says how many bytes that was.
    std::size_t appendSpecial(std::string_view original, std::size_t at);
    std::size_t appendTerminalStyle(std::string_view rest);
    void append(char32_t code);
    std::size_t originalOf(std::size_t offset) const;

    std::string m_text;
    std::vector<Anchor> m_anchors;
    std::vector<Form> m_recentForms;
    std::size_t m_originalSize = 0;
    bool m_hadInvisibles = false;
};

} // namespace gatehouse::guard::scanning
