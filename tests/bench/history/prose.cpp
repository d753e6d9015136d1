#include "tests/bench/history/prose.h"

#include <ranges>

namespace gatehouse::bench {
namespace {

constexpr std::size_t kVocabulary = 50'000;
constexpr std::size_t kProjectFiles = 3'000;

constexpr std::string_view kCommonestWords =
    "the value name to data is of user file in result not id for type list item config path request error "
    "index state order response test key count message options client server cart price session token cache "
    "query field event handler buffer status account update create delete parse render build load save check "
    "missing invalid expected timeout connection payment invoice address total retry schema module warning";

constexpr std::string_view kSyllables[] = {
    "al", "an",  "ar", "ba",  "ber", "ca",  "con", "da",  "de",  "di",  "el", "en", "er",  "es",
    "fi", "for", "ga", "gen", "hu",  "in",  "is",  "ker", "la",  "li",  "lo", "ma", "men", "mi",
    "mo", "na",  "ne", "o",   "or",  "pa",  "per", "pro", "qui", "ra",  "re", "ri", "ro",  "sa",
    "se", "si",  "so", "sta", "ta",  "ter", "ti",  "to",  "tra", "tur", "u",  "va", "ver", "wi"};

constexpr std::string_view kFilePatterns[] = {"src/%w/%w.ts",     "src/%w/%w_%w.py", "src/%w.rs",
                                              "tests/test_%w.py", "docs/%w.md",      "lib/%w/%w/%w.js"};

constexpr std::string_view kCodeLines[] = {
    "    const %w = %w.%w(%w, %n);\n",    "    if (%w.%w !== %w) return %w;\n", "}\n\n",
    "    // %w %w %w %w %w %w %w\n",      "export function %w_%w(%w, %w) {\n",  "        %w: \"%w %w\",\n",
    "import { %w, %w } from \"./%w\";\n", "    await %w.%w({ %w, %w: %n });\n"};

constexpr std::string_view kOutputLines[] = {
    "%f:%n: %w %w %w %w %w\n",     "test %w::%w_%w ... ok (%n ms)\n", "%h %w %w %w %w\n",
    "   Compiling %w v0.%n.0\n",   "-rw-r--r-- 1 user user %n %f\n",  "%f:%n: error: %w %w %w\n",
    "\x1b[32m✓\x1b[0m %w %w %w\n", "test %w::%w_%w ... FAILED\n"};

} // namespace

Prose::Prose(Dice& dice) : m_dice(dice), m_files{"README.md", "package.json"} {
    m_words.reserve(kVocabulary);
    for (const auto common : std::views::split(kCommonestWords, ' '))
        m_words.emplace_back(common.begin(), common.end());
    while (m_words.size() < kVocabulary) {
        std::string& made = m_words.emplace_back();
        for (std::size_t left = (m_words.size() < 1000 ? 2 : 3) + dice.below(2); left > 0; --left)
            made += dice.anyOf(kSyllables);
    }
    while (m_files.size() < kProjectFiles)
        m_files.push_back(fill(dice.favouriteOf(kFilePatterns)));
}

std::string Prose::words(std::size_t count) {
    std::string text = word();
    while (--count > 0)
        text.append(" ").append(word());
    return text;
}

std::string Prose::hex(std::size_t digits) {
    std::string text(digits, '0');
    for (char& digit : text)
        digit = "0123456789abcdef"[m_dice.below(16)];
    return text;
}

std::string Prose::code(std::int64_t bytes) {
    std::string text;
    while (std::ssize(text) < bytes)
        append(text, m_dice.anyOf(kCodeLines));
    return text;
}

std::string Prose::output(std::int64_t bytes) {
    std::string text;
    while (std::ssize(text) < bytes)
        append(text, m_dice.favouriteOf(kOutputLines));
    return text;
}

std::string Prose::fill(std::string_view pattern) {
    std::string text;
    append(text, pattern);
    return text;
}

void Prose::append(std::string& text, std::string_view pattern) {
    for (std::size_t mark = pattern.find('%'); mark != std::string_view::npos; mark = pattern.find('%')) {
        text += pattern.substr(0, mark);
        switch (pattern[mark + 1]) {
        case 'w': text += word(); break;
        case 'f': text += file(); break;
        case 'h': text += hex(8); break;
        default: text += std::to_string(m_dice.rankBelow(100'000));
        }
        pattern.remove_prefix(mark + 2);
    }
    text += pattern;
}

} // namespace gatehouse::bench
