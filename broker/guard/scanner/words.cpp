#include "broker/guard/scanner/words.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <span>
#include <utility>

namespace gatehouse::guard::scanning {
namespace {

/// Hashing reads this far past a short word, which is quicker than stopping at its end.
constexpr std::size_t kOverread = 8;
constexpr std::size_t kStride = 64;
constexpr int kIdBits = 16;

/// A shorter word in ROT13 or backwards is too often another word.
constexpr std::size_t kShortestDisguised = 6;

/// The compiler turns operations on this into the processor's vector instructions.
using SixteenBytes [[gnu::vector_size(16)]] = unsigned char;

/// Turns 16 bytes into the letters that they count as, and into 0 between words.
inline void foldSixteen(char* text) {
    SixteenBytes bytes;
    std::memcpy(&bytes, text, sizeof bytes);
    const SixteenBytes small = bytes | 0x20;
    const SixteenBytes kept = (bytes - '0' < 10) | (bytes >= 0x80) ? bytes : SixteenBytes{};
    SixteenBytes letters = small - 'a' < 26 ? small : kept;
    const auto read = [&](unsigned char digit, unsigned char letter) {
        letters = bytes == digit ? SixteenBytes{} + letter : letters;
    };
    read('0', 'o');
    read('1', 'i');
    read('3', 'e');
    read('4', 'a');
    read('5', 's');
    read('7', 't');
    std::memcpy(text, &letters, sizeof letters);
}

std::uint64_t eightBytesAt(const char* bytes) {
    std::uint64_t value = 0;
    std::memcpy(&value, bytes, sizeof value);
    return std::endian::native == std::endian::little ? value : std::byteswap(value);
}

/// Bit N says whether byte N is not 0.
std::uint64_t lettersAmongEight(const char* letters) {
    constexpr std::uint64_t kLowBits = 0x7f7f7f7f7f7f7f7f;
    const std::uint64_t bytes = eightBytesAt(letters);
    const std::uint64_t highBits = (((bytes & kLowBits) + kLowBits) | bytes) & ~kLowBits;
    return (highBits * 0x0002040810204081) >> 56;
}

/// With zeros after it, up to a whole number of strides.
void copyPadded(std::string_view text, std::string& letters) {
    letters.assign(text);
    letters.resize((text.size() + kOverread + kStride) / kStride * kStride);
}

std::uint64_t mixed(std::uint64_t value) {
    value *= 0x9e3779b97f4a7c15;
    return value ^ (value >> 32);
}

/// `letters` is `word` through foldSixteen().
inline std::uint64_t hashOfWord(const char* word, const char* letters, std::size_t length) {
    // In a number or a very short word, a digit stays a digit: "415" is not "AIs", nor "A1" "AI".
    const int ends = length <= 2 ? word[0] & word[length - 1] : word[0] | word[length - 1];
    const auto digits = static_cast<std::uint64_t>(~ends & 0x40);
    // The length and eight bytes from each end tell words apart well enough, and need no loop.
    const std::size_t head = std::min<std::size_t>(length, 8);
    const std::uint64_t first = eightBytesAt(letters) << (64 - (8 * head));
    const std::uint64_t last = eightBytesAt(letters + length - head) << (64 - (8 * head));
    return (mixed(mixed(first) + (last ^ length ^ digits)) >> kIdBits) | (1ULL << 47);
}

std::uint64_t hashOfWord(std::string_view word) {
    std::string letters;
    copyPadded(word, letters);
    for (std::size_t at = 0; at < word.size(); at += 16)
        foldSixteen(&letters[at]);
    return hashOfWord(word.begin(), letters.data(), word.size());
}

/// A set of ASCII's punctuation, which is quicker to test than a string of it.
struct Marks {
    std::array<bool, 256> has{};

    consteval Marks(const char* marks) { // NOLINT(*-explicit-*): written as a string
        for (const unsigned char mark : std::string_view(marks))
            has[mark] = true;
    }
};

constexpr Marks kStops = ".!?;";
constexpr Marks kSpaces = " \n";
constexpr Marks kOpeners = ">:\"[";
constexpr Marks kClauseMarks = ".!?;:,>\"[])-#*/";
constexpr Marks kPauses = ",:!-])";

bool hasAnyOf(std::string_view gap, const Marks& marks) {
    bool found = false;
    for (const unsigned char byte : gap)
        found |= marks.has[byte];
    return found;
}

/// Whether the marks between two words are an expression's, or the dashes of a command's flag.
bool isCode(std::string_view gap) {
    constexpr std::array<std::string_view, 6> kOperators{"!=", "()", "&&", "||", "];", ");"};
    return gap == " -" || gap == " --" ||
           std::ranges::any_of(kOperators, [&](std::string_view marks) { return gap.contains(marks); });
}

} // namespace

inline std::size_t Vocabulary::placeOf(std::uint64_t hash) const {
    const std::size_t mask = m_entries.size() - 1;
    const std::uint64_t* entries = m_entries.data();
    std::size_t place = hash & mask;
    // One test for "neither empty nor this word", since which of the two it is cannot be predicted.
    const auto isTaken = [&] { return std::min(entries[place], (entries[place] >> kIdBits) ^ hash) != 0; };
    place = (place + static_cast<std::size_t>(isTaken())) & mask;
    while (isTaken())
        place = (place + 1) & mask;
    return place;
}

inline WordId Vocabulary::idOf(std::uint64_t hash) const {
    return static_cast<WordId>(m_entries[placeOf(hash)]);
}

void Vocabulary::put(std::uint64_t hash, WordId id) {
    if (m_used * 4 > m_entries.size())
        for (const std::uint64_t entry :
             std::exchange(m_entries, std::vector<std::uint64_t>(m_entries.size() * 2)))
            if (entry != 0) m_entries[placeOf(entry >> kIdBits)] = entry;
    std::uint64_t& entry = m_entries[placeOf(hash)];
    m_used += entry == 0;
    entry = (hash << kIdBits) | id;
}

void Vocabulary::addDisguise(std::string_view word, WordId id) {
    if (const std::uint64_t hash = hashOfWord(word); idOf(hash) == kUnknownWord) put(hash, id);
}

WordId Vocabulary::add(std::string_view word) {
    const std::uint64_t hash = hashOfWord(word);
    if (const WordId known = idOf(hash); known > kReversedWord) return known;
    const auto id = static_cast<WordId>(m_size++);
    put(hash, id);
    if (word.size() >= kShortestDisguised && std::ranges::all_of(word, [](char byte) { return byte > 0; })) {
        addDisguise(rot13(word), kRotatedWord);
        addDisguise(std::string(word.rbegin(), word.rend()), kReversedWord);
    }
    return id;
}

void Words::read(std::string_view text, const Vocabulary& vocabulary) {
    m_text = text;
    copyPadded(text, m_letters);

    // The scanner's hottest loop. A branch for each byte would be mispredicted twice in every word.
    char* letters = m_letters.data();
    std::size_t count = 0;
    std::uint64_t endedInWord = 0;
    for (std::uint32_t at = 0; at <= text.size(); at += kStride) {
        for (std::size_t part = 0; part < kStride; part += 16)
            foldSixteen(letters + at + part);
        if (m_edges.size() < count + kStride) m_edges.resize(count + (32 * kStride));
        std::uint32_t* edges = m_edges.data();
        std::uint64_t inWord = 0;
        for (std::size_t part = 0; part < kStride; part += 8)
            inWord |= lettersAmongEight(letters + at + part) << part;
        for (std::uint64_t edge = inWord ^ ((inWord << 1) | endedInWord); edge != 0; edge &= edge - 1)
            edges[count++] = at + static_cast<std::uint32_t>(std::countr_zero(edge));
        endedInWord = inWord >> 63;
    }

    m_size = count / 2;
    lookUp(vocabulary);
}

void Words::lookUp(const Vocabulary& vocabulary) {
    // In batches, so that a word's place in the table is in the cache by the time it is needed.
    std::array<std::uint64_t, 64> hashes{};
    m_ids.resize(m_size);
    const std::uint32_t* edges = m_edges.data();
    const std::uint64_t* table = vocabulary.m_entries.data();
    const std::size_t mask = vocabulary.m_entries.size() - 1;
    for (std::size_t first = 0; first < m_size; first += hashes.size()) {
        const auto batch = std::span(hashes).first(std::min(hashes.size(), m_size - first));
        for (std::uint64_t& hash : batch) {
            hash = hashOfWord(m_text.begin() + edges[0], m_letters.data() + edges[0], edges[1] - edges[0]);
            __builtin_prefetch(table + (hash & mask));
            edges += 2;
        }
        std::ranges::transform(batch, &m_ids[first],
                               [&](std::uint64_t hash) { return vocabulary.idOf(hash); });
    }
}

std::string_view Words::operator[](std::size_t index) const {
    const Span bytes = bytesOf(index);
    return m_text.substr(bytes.begin, bytes.size());
}

Span Words::wordsIn(Span bytes) const {
    const auto edges = this->edges();
    return {static_cast<std::size_t>(std::ranges::upper_bound(edges, bytes.begin) - edges.begin()) / 2,
            static_cast<std::size_t>(std::ranges::lower_bound(edges, bytes.end) - edges.begin() + 1) / 2};
}

std::string_view Words::gapBefore(std::size_t index) const {
    constexpr std::size_t kLongestRead = 32;
    const std::size_t begin = index == 0 ? 0 : bytesOf(index - 1).end;
    const std::size_t end = index == m_size ? m_text.size() : bytesOf(index).begin;
    return m_text.substr(begin, std::min(end - begin, kLongestRead));
}

bool Words::startsSentence(std::size_t index) const {
    const std::string_view gap = gapBefore(index);
    return gap.size() > 1 && hasAnyOf(gap.substr(0, 1), kStops) && hasAnyOf(gap, kSpaces);
}

bool Words::startsClause(std::size_t index) const {
    if (index == 0 || index == m_size) return true;
    const std::string_view gap = gapBefore(index);
    const char first = m_text[bytesOf(index).begin];
    // A small letter after a line break only continues a wrapped line.
    if (gap.size() == 1)
        return hasAnyOf(gap, kOpeners) || (gap != " " && first >= 'A' && first <= 'Z' && gap != "_");
    return hasAnyOf(gap, kClauseMarks) || (gap.contains('\n') && first < 'a') || gap.contains("\n\n");
}

bool Words::followsPause(std::size_t index) const {
    const std::string_view gap = gapBefore(index);
    if (gap.size() <= 1) return gap == ">";
    return hasAnyOf(gap.substr(0, 4), kPauses) && !gap.starts_with("::") && !isCode(gap.substr(0, 5));
}

bool Words::followsDot(std::size_t index) const {
    const std::string_view gap = gapBefore(index);
    return gap.contains('.') && !hasAnyOf(gap, kSpaces);
}

std::string rot13(std::string_view text) {
    std::string rotated(text);
    for (char& byte : rotated)
        if (const int small = byte | 0x20; small >= 'a' && small <= 'z')
            byte = static_cast<char>(byte + (small < 'n' ? 13 : -13));
    return rotated;
}

} // namespace gatehouse::guard::scanning
