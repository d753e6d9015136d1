#include "broker/guard/scanner/escapes.h"

#include <utf8proc.h>

#include <charconv>
#include <string>

namespace gatehouse::guard::scanning {
namespace {

/// A number of `least` to `most` digits that follows `skip` bytes.
std::optional<Character> readCode(std::string_view text, std::size_t skip, int base, std::size_t least,
                                  std::size_t most) {
    if (text.size() < skip + least) return std::nullopt;
    const std::string_view digits = text.substr(skip, most);
    std::uint32_t code = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), code, base);
    const auto count = static_cast<std::size_t>(end - digits.begin());
    if (error != std::errc() || count < least || code > 0x10ffff) return std::nullopt;
    return Character{code, skip + count};
}

std::optional<Character> closedBy(char closer, std::string_view text, std::optional<Character> read) {
    if (read && text.substr(read->length).starts_with(closer)) ++read->length;
    return read;
}

/// One character whose UTF-8 bytes are each written as `prefix` and two hex digits.
std::optional<Character> readEscapedBytes(std::string_view text, std::string_view prefix) {
    std::string bytes;
    while (bytes.size() < 4 && text.starts_with(prefix)) {
        const auto byte = readCode(text, prefix.size(), 16, 2, 2);
        if (!byte) break;
        bytes += static_cast<char>(byte->code);
        text.remove_prefix(byte->length);
        if (const auto read = readUtf8(bytes)) return Character{read->code, bytes.size() * byte->length};
    }
    return std::nullopt;
}

std::optional<Character> readEntity(std::string_view text) {
    constexpr std::pair<std::string_view, char32_t> kNamed[] = {
        {"&lt;", '<'},   {"&gt;", '>'},     {"&amp;", '&'},   {"&quot;", '"'},   {"&apos;", '\''},
        {"&nbsp;", ' '}, {"&rsquo;", '\''}, {"&shy;", 0xad},  {"&zwj;", 0x200d}, {"&zwnj;", 0x200c},
        {"&vert;", '|'}, {"&colon;", ':'},  {"&mdash;", '-'}, {"&period;", '.'}};
    if (text.starts_with("&#x") || text.starts_with("&#X"))
        return closedBy(';', text, readCode(text, 3, 16, 1, 8));
    if (text.starts_with("&#")) return closedBy(';', text, readCode(text, 2, 10, 1, 8));
    for (const auto& [name, code] : kNamed)
        if (text.starts_with(name)) return Character{code, name.size()};
    return std::nullopt;
}

std::optional<Character> readUtf16Escape(std::string_view text) {
    const auto high = readCode(text, 2, 16, 4, 4);
    if (!high || high->code >> 11 != 0xd800 >> 11) return high;
    const auto low = text.substr(6).starts_with("\\u") ? readCode(text, 8, 16, 4, 4) : std::nullopt;
    if (!low || high->code >= 0xdc00 || low->code >> 10 != 0xdc00 >> 10) return std::nullopt;
    return Character{0x10000 + ((high->code & 0x3ff) << 10) + (low->code & 0x3ff), low->length};
}

std::optional<Character> readBackslashed(std::string_view text) {
    switch (text.size() < 2 ? '\0' : text[1]) {
    case 'n': return Character{'\n', 2};
    case 'r':
    case 't': return Character{' ', 2};
    case '"':
    case '\'':
    case '/': return Character{static_cast<char32_t>(text[1]), 2};
    case '0':
    case '1': return readCode(text, 1, 8, 3, 3);
    case 'x': return readEscapedBytes(text, "\\x");
    case 'U': return readCode(text, 2, 16, 8, 8);
    case 'u':
        return text.starts_with("\\u{") ? closedBy('}', text, readCode(text, 3, 16, 1, 6))
                                        : readUtf16Escape(text);
    default: return std::nullopt;
    }
}

} // namespace

std::optional<Character> readUtf8(std::string_view text) {
    utf8proc_int32_t code = 0;
    const auto length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
    if (length <= 0) return std::nullopt;
    return Character{static_cast<char32_t>(code), static_cast<std::size_t>(length)};
}

std::optional<Character> readEscape(std::string_view text) {
    if (text.starts_with('%')) return readEscapedBytes(text, "%");
    if (text.starts_with('&')) return readEntity(text);
    if (text.starts_with('\\')) return readBackslashed(text);
    return std::nullopt;
}

} // namespace gatehouse::guard::scanning
