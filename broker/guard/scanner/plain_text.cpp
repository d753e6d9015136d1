#include "broker/guard/scanner/plain_text.h"

#include "broker/guard/scanner/escapes.h"
#include "broker/guard/scanner/letters.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace gatehouse::guard::scanning {
namespace {

constexpr std::size_t kRecentForms = 256;

/// Of one byte, or of each of sixteen.
auto isSpecial(auto bytes) {
    return (bytes >= 0x80) | (bytes == 0) | (bytes == 0x1b) | (bytes == '%') | (bytes == '&') |
           (bytes == '\\');
}

std::size_t nextSpecial(std::string_view text, std::size_t at) {
    using Sixteen [[gnu::vector_size(16)]] = unsigned char;
    for (Sixteen bytes; at + sizeof bytes <= text.size(); at += sizeof bytes) {
        std::memcpy(&bytes, &text[at], sizeof bytes);
        const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(isSpecial(bytes));
        if ((halves[0] | halves[1]) != 0) break;
    }
    while (at < text.size() && isSpecial(static_cast<unsigned char>(text[at])) == 0)
        ++at;
    return at;
}

/// ASCII in UTF-16 has a NUL at every other byte.
bool isUtf16Padding(std::string_view text, std::size_t at) {
    return (at >= 2 && text[at - 2] == '\0') || (at + 2 < text.size() && text[at + 2] == '\0');
}

} // namespace

void PlainText::read(std::string_view original) {
    m_text.clear();
    m_text.reserve(original.size());
    m_anchors.assign(1, {});
    m_originalSize = original.size();
    m_hadInvisibles = false;
    for (std::size_t at = 0; at < original.size();) {
        const std::size_t special = nextSpecial(original, at);
        if (special > at) m_text.append(original, at, special - at);
        if (special == original.size()) break;
        const std::size_t before = m_text.size();
        at = special + appendSpecial(original, special);
        if (m_text.size() - before != at - special)
            m_anchors.push_back({static_cast<std::uint32_t>(m_text.size()), static_cast<std::uint32_t>(at)});
    }
}

std::size_t PlainText::appendSpecial(std::string_view original, std::size_t at) {
    const std::string_view rest = original.substr(at);
    if (rest.front() == '\0' && isUtf16Padding(original, at)) return 1;
    if (rest.starts_with("\x1b[")) return appendTerminalStyle(rest);
    const bool isAscii = static_cast<unsigned char>(rest.front()) < 0x80;
    const auto character = isAscii ? readEscape(rest) : readUtf8(rest);
    if (!character) {
        m_text += isAscii ? rest.front() : ' ';
        return 1;
    }
    append(character->code);
    return character->length;
}

std::size_t PlainText::appendTerminalStyle(std::string_view rest) {
    const std::size_t last = rest.substr(0, 24).find_first_not_of("0123456789;", 2);
    if (last == rest.npos || rest[last] != 'm') {
        m_text += ' ';
        return 1;
    }
    // The one style that matters is kept, for a rule to find: it conceals what follows.
    if (rest.starts_with("\x1b[8m")) m_text += "\x1b[8m ";
    return last + 1;
}

void PlainText::append(char32_t code) {
    if (code < 0x80) {
        m_text += static_cast<char>(code);
        return;
    }
    m_recentForms.resize(kRecentForms);
    Form& form = m_recentForms[code % kRecentForms];
    if (form.code != code) form = {code, plainFormOf(code)};
    m_text += form.plain;
    m_hadInvisibles |= form.plain.empty() || isTag(code);
}

std::size_t PlainText::originalOf(std::size_t offset) const {
    const auto next = std::ranges::upper_bound(m_anchors, offset, {}, &Anchor::plain);
    const Anchor& anchor = *std::prev(next);
    return std::min<std::size_t>(anchor.original + (offset - anchor.plain),
                                 next == m_anchors.end() ? m_originalSize : next->original);
}

Span PlainText::originalOf(Span part) const {
    // A character that became a word of its own starts at the space that it was given.
    const bool mayBePadded = part.begin > 0 && m_text[part.begin - 1] == ' ' &&
                             static_cast<unsigned char>(m_text[part.begin]) >= 0xe0 &&
                             std::ranges::binary_search(m_anchors, part.begin + 4, {}, &Anchor::plain);
    return {originalOf(part.begin - (mayBePadded ? 1 : 0)), originalOf(part.end)};
}

} // namespace gatehouse::guard::scanning
