#include "broker/guard/flow/fingerprint.h"

#include "broker/guard/flow/values.h"

#include <sodium.h>

#include <algorithm>
#include <bitset>

namespace gatehouse::guard::flow {
namespace {

/// Zero for a byte that is no letter.
constexpr auto kLetterOf = [] {
    std::array<char, 256> letters{};
    for (int byte = 0; byte < 256; ++byte) {
        if (byte >= 0x80 || (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z'))
            letters[byte] = static_cast<char>(byte);
        if (byte >= 'A' && byte <= 'Z') letters[byte] = static_cast<char>(byte - 'A' + 'a');
    }
    return letters;
}();

constexpr std::size_t kHashesPerWord = 5;

std::uint64_t bloomBitsOf(std::uint64_t hash) {
    std::uint64_t bits = 0;
    for (int shift = 1; shift < 31; shift += 6)
        bits |= std::uint64_t{1} << (hash >> shift & 63);
    return bits;
}

std::size_t bloomWordOf(std::uint64_t hash, std::size_t words) {
    return (hash >> 32) * words >> 32;
}

} // namespace

void takeLetters(std::string_view text, std::string& letters) {
    letters.resize(text.size());
    char* next = letters.data();
    for (const char byte : text) {
        const char letter = kLetterOf[static_cast<unsigned char>(byte)];
        *next = letter;
        next += letter != 0;
    }
    letters.resize(static_cast<std::size_t>(next - letters.data()));
}

std::string lettersOf(std::string_view text) {
    std::string letters;
    takeLetters(text, letters);
    return letters;
}

bool isLetter(char byte) {
    return kLetterOf[static_cast<unsigned char>(byte)] != 0;
}

std::size_t distinctBytes(std::string_view text) {
    std::bitset<256> seen;
    for (const char byte : text)
        seen[static_cast<unsigned char>(byte)] = true;
    return seen.count();
}

const Hasher& Hasher::ofProcess() {
    static const Hasher hasher = [] {
        Hasher keyed;
        randombytes_buf(keyed.m_key.data(), sizeof keyed.m_key);
        return keyed;
    }();
    return hasher;
}

std::uint64_t Hasher::value(std::string_view letters) const {
    std::array<char, kWindow> padded{};
    std::ranges::copy(letters, padded.begin());
    return window(padded.data());
}

Fingerprint fingerprintOf(std::string_view letters, bool isSecret) {
    const Hasher& hasher = Hasher::ofProcess();
    std::array<char, kWindow> padded{};
    std::ranges::copy(letters, padded.begin());
    return {hasher.window(padded.data()), static_cast<std::uint16_t>(hasher.opening(padded.data()) >> 48),
            static_cast<std::uint8_t>(letters.size()), isSecret};
}

void CommonText::add(std::string_view text) {
    if (isFull() || text.size() < kShortestValue) return;
    const Hasher& hasher = Hasher::ofProcess();
    const std::string letters = lettersOf(text);
    for (std::size_t at = 0; at + kWindow <= letters.size() && !isFull(); ++at)
        insert(hasher.window(&letters[at]));
    Fingerprints values;
    addIdentifiers(text, values);
    addCredentials(text, values);
    for (const Fingerprint& value : values)
        if (!isFull()) insert(value.hash);
    if (letters.size() >= kShortestValue && letters.size() < kWindow) insert(hasher.value(letters));
}

void CommonText::insert(std::uint64_t hash) {
    if (m_words.empty()) m_words.resize(m_capacity / kHashesPerWord + 1);
    std::uint64_t& word = m_words[bloomWordOf(hash, m_words.size())];
    const std::uint64_t before = word;
    word |= bloomBitsOf(hash);
    m_count += word != before;
}

bool CommonText::has(std::uint64_t hash) const {
    const std::uint64_t bits = bloomBitsOf(hash);
    return !m_words.empty() && (m_words[bloomWordOf(hash, m_words.size())] & bits) == bits;
}

} // namespace gatehouse::guard::flow
