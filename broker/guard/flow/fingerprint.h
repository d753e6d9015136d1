#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

// Text is compared by its letters alone: ASCII letters in lower case, digits, and all bytes above ASCII.
// So wrapping, quoting or spelling it as a host's labels changes nothing.
namespace gatehouse::guard::flow {

constexpr std::size_t kWindow = 24;       ///< The letters in one fingerprint of running text.
constexpr std::size_t kStride = 8;        ///< From one such to the next, so any 31 letters hold one.
constexpr std::size_t kShortestValue = 7; ///< In letters.

/// Replaces `letters` with those of `text`.
void takeLetters(std::string_view text, std::string& letters);
std::string lettersOf(std::string_view text);
bool isLetter(char byte);
std::size_t distinctBytes(std::string_view text);

/// A hash under a random key that never leaves this process. Never zero.
class Hasher {
public:
    static const Hasher& ofProcess();

    /// Of the kWindow letters from `first` on.
    std::uint64_t window(const char* first) const {
        const std::uint64_t front = fold(load(first) ^ m_key[0], load(first + 8) ^ m_key[1]);
        return fold(front ^ m_key[2], load(first + 16) ^ m_key[3]) | 1;
    }

    /// Of the kShortestValue letters from `first` on. The byte after them must be readable.
    std::uint64_t opening(const char* first) const {
        std::uint64_t word = 0;
        std::memcpy(&word, "\xff\xff\xff\xff\xff\xff\xff", sizeof word);
        return (load(first) & word) * (m_key[4] | 1);
    }

    /// Of at most kWindow letters.
    std::uint64_t value(std::string_view letters) const;

private:
    static std::uint64_t load(const char* bytes) {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes, sizeof word);
        return word;
    }

    static std::uint64_t fold(std::uint64_t left, std::uint64_t right) {
        const __uint128_t product = static_cast<__uint128_t>(left) * right;
        return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
    }

    std::array<std::uint64_t, 5> m_key{};
};

struct Fingerprint {
    std::uint64_t hash = 0;
    std::uint16_t opening = 0; ///< The top bits of Hasher::opening(), for one shorter than a window.
    std::uint8_t length = kWindow;
    bool isSecret = false; ///< It stays private even if the workspace has it too.
};

using Fingerprints = std::vector<Fingerprint>;

/// Of kShortestValue to kWindow letters.
Fingerprint fingerprintOf(std::string_view letters, bool isSecret);

/// A Bloom filter of text that is nobody's secret. It errs for about 1 in 100 when it is full.
class CommonText {
public:
    explicit CommonText(std::size_t capacity) : m_capacity(capacity) {}

    /// Every window of it, and the short values in it. What does not fit is left out.
    void add(std::string_view text);
    bool has(std::uint64_t hash) const;
    bool isFull() const { return m_count >= m_capacity; }

private:
    void insert(std::uint64_t hash);

    std::size_t m_capacity;
    std::size_t m_count = 0;
    std::vector<std::uint64_t> m_words;
};

} // namespace gatehouse::guard::flow
