#include "broker/stage/text/patterns.h"

#include <algorithm>
#include <cctype>

namespace gatehouse::stage::text {
namespace {

using ByteSet = std::bitset<256>;

constexpr char32_t kStar = 256;
constexpr char32_t kFirstSet = 257;
constexpr std::u32string_view kAnyFolders = U"\x100\x100"; // two stars

unsigned char folded(unsigned char byte, LetterCase letters = LetterCase::Folded) {
    return letters == LetterCase::Folded && byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

unsigned char takeByte(std::string_view& text) {
    const unsigned char byte = text.front();
    text.remove_prefix(1);
    return byte;
}

/// The next byte, or the one behind a backslash.
std::optional<unsigned char> takeLiteral(std::string_view& text) {
    if (text.starts_with('\\')) text.remove_prefix(1);
    return text.empty() ? std::nullopt : std::optional(takeByte(text));
}

bool addClass(std::string_view name, ByteSet& set) {
    static constexpr std::pair<std::string_view, int (*)(int)> kClasses[] = {
        {"alnum", ::isalnum}, {"alpha", ::isalpha}, {"blank", ::isblank}, {"cntrl", ::iscntrl},
        {"digit", ::isdigit}, {"graph", ::isgraph}, {"lower", ::islower}, {"print", ::isprint},
        {"punct", ::ispunct}, {"space", ::isspace}, {"upper", ::isupper}, {"xdigit", ::isxdigit}};
    const auto* found = std::ranges::find_if(kClasses, [&](const auto& each) { return each.first == name; });
    if (found == std::end(kClasses)) return false;
    for (int byte = 0; byte < 128; ++byte)
        if (found->second(byte)) set.set(byte);
    return true;
}

/// Takes what follows an opening bracket, up to its end.
std::optional<ByteSet> takeSet(std::string_view& text, LetterCase letters) {
    const bool isInverted = text.starts_with('!') || text.starts_with('^');
    if (isInverted) text.remove_prefix(1);
    ByteSet set;
    do {
        if (text.starts_with("[:"))
            if (const std::size_t end = text.find(']');
                end != std::string_view::npos && end > 2 && text[end - 1] == ':') {
                if (!addClass(text.substr(2, end - 3), set)) return std::nullopt;
                text.remove_prefix(end + 1);
                continue;
            }
        const auto first = takeLiteral(text);
        auto last = first;
        if (text.starts_with('-') && !text.starts_with("-]")) {
            text.remove_prefix(1);
            last = takeLiteral(text);
        }
        if (!first || !last) return std::nullopt;
        set.set(*first);
        for (unsigned byte = *first; byte <= *last; ++byte)
            set.set(byte);
    } while (!text.starts_with(']'));
    text.remove_prefix(1);
    for (unsigned char byte = 'A'; byte <= 'Z'; ++byte)
        if (set[byte]) set.set(folded(byte, letters));
    return isInverted ? ~set : set;
}

/// Bytes in a name and names in a path are matched alike: a star takes any run, and all else takes one.
bool matchesWithStars(const auto& pattern, const auto& items, auto isStar, auto fits) {
    std::size_t at = 0;
    std::size_t afterStar = 0;
    std::size_t takenByStar = 0;
    for (std::size_t item = 0; item < items.size();) {
        if (at < pattern.size() && isStar(pattern[at])) {
            afterStar = ++at;
            takenByStar = item;
        } else if (at < pattern.size() && fits(pattern[at], items[item])) {
            ++at;
            ++item;
        } else if (afterStar > 0) {
            at = afterStar;
            item = ++takenByStar;
        } else {
            return false;
        }
    }
    while (at < pattern.size() && isStar(pattern[at]))
        ++at;
    return at == pattern.size();
}

std::string_view withoutTrailingSpaces(std::string_view line) {
    std::size_t end = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == ' ') continue;
        if (line[at] == '\\') ++at;
        end = at + 1;
    }
    return line.substr(0, end);
}

} // namespace

std::vector<std::string_view> namesIn(std::string_view path) {
    std::vector<std::string_view> names;
    names.reserve(16);
    while (!path.empty()) {
        const std::size_t length = std::min(path.find('/'), path.size());
        if (length > 0) names.push_back(path.substr(0, length));
        path.remove_prefix(std::min(length + 1, path.size()));
    }
    return names;
}

bool equalsFolded(std::string_view left, std::string_view right) {
    return std::ranges::equal(left, right, [](char one, char other) { return folded(one) == folded(other); });
}

std::optional<Wildcard> Wildcard::compile(std::string_view pattern, LetterCase letters) {
    Wildcard wildcard;
    wildcard.m_letters = letters;
    wildcard.m_parts.emplace_back();
    while (!pattern.empty()) {
        Part& part = wildcard.m_parts.back();
        if (pattern.starts_with('*')) {
            pattern.remove_prefix(1);
            if (!part.ends_with(kAnyFolders)) part += kStar;
        } else if (pattern.starts_with('?') || pattern.starts_with('[')) {
            const auto set = takeByte(pattern) == '?' ? ~ByteSet() : takeSet(pattern, letters);
            if (!set) return std::nullopt;
            part += static_cast<char32_t>(kFirstSet + wildcard.m_sets.size());
            wildcard.m_sets.push_back(*set);
        } else if (const auto byte = takeLiteral(pattern); !byte) {
            return std::nullopt;
        } else if (*byte == '/') {
            wildcard.m_parts.emplace_back();
        } else {
            part += folded(*byte, letters);
        }
    }
    if (wildcard.m_parts.back().empty()) return std::nullopt;
    // "folder/**" is all that is in the folder, and not the folder.
    if (wildcard.m_parts.back() == kAnyFolders) wildcard.m_parts.emplace_back(1, kStar);
    return wildcard;
}

bool Wildcard::matches(Names path) const {
    // The last name turns most paths away.
    return !path.empty() && matchesName(m_parts.back(), path.back()) &&
           matchesWithStars(
               std::span(m_parts).first(m_parts.size() - 1), path.first(path.size() - 1),
               [](const Part& part) { return part == kAnyFolders; },
               [&](const Part& part, std::string_view name) { return matchesName(part, name); });
}

bool Wildcard::matchesName(const Part& part, std::string_view name) const {
    return matchesWithStars(
        part, name, [](char32_t token) { return token == kStar; },
        [&](char32_t token, char given) {
            const unsigned char byte = folded(given, m_letters);
            return token < kStar ? token == byte : m_sets[token - kFirstSet][byte];
        });
}

std::optional<unsigned char> Wildcard::lastByte() const {
    const char32_t token = m_parts.back().back();
    return token < kStar ? std::optional<unsigned char>(token) : std::nullopt;
}

PatternList::PatternList(std::string_view lines, LetterCase letters) : m_letters(letters) {
    constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
    if (lines.starts_with(kByteOrderMark)) lines.remove_prefix(kByteOrderMark.size());
    for (std::size_t number = 0; !lines.empty(); ++number) {
        std::string_view line = lines.substr(0, lines.find('\n'));
        lines.remove_prefix(std::min(line.size() + 1, lines.size()));
        if (line.ends_with('\r')) line.remove_suffix(1);
        if (!line.starts_with('#')) add(withoutTrailingSpaces(line.substr(0, line.find('\0'))), number);
    }
}

void PatternList::add(std::string_view line, std::size_t number) {
    const bool isNegated = line.starts_with('!');
    if (isNegated) line.remove_prefix(1);
    const bool onlyFolders = line.ends_with('/');
    if (onlyFolders) line.remove_suffix(1);
    const bool isAnchored = line.contains('/');
    if (line.starts_with('/')) line.remove_prefix(1);
    auto wildcard = Wildcard::compile(line, m_letters);
    if (!wildcard) return;
    const auto last = wildcard->lastByte();
    (last ? m_byLastByte[*last] : m_openEnded).push_back(m_rules.size());
    m_rules.push_back({std::move(*wildcard), {number, isNegated}, onlyFolders, isAnchored});
}

std::optional<PatternList::Match> PatternList::match(Names path, bool isFolder) const {
    if (path.empty()) return std::nullopt;
    const Rule* latest = nullptr;
    for (const auto* candidates : {&m_byLastByte[folded(path.back().back(), m_letters)], &m_openEnded})
        for (const std::size_t index : *candidates)
            if (const Rule& rule = m_rules[index];
                (!latest || &rule > latest) && (isFolder || !rule.onlyFolders) &&
                rule.wildcard.matches(rule.isAnchored ? path : path.last(1)))
                latest = &rule;
    return latest ? std::optional(latest->match) : std::nullopt;
}

} // namespace gatehouse::stage::text
