#pragma once

#include "sandbox/os/json.h"

#include <array>

// Calls' arguments as a distribution of tokens. No word can be read back from one.
namespace gatehouse::guard {

/// What a token looks like, whatever it says.
enum class TokenShape { Word, Capitals, Number, Mixed, Encoded, Blank, Joint, Symbol };

constexpr std::size_t kTokenShapes = 8;
constexpr std::size_t kWordBuckets = 1024;

/// A hash that differs from one history to the next, so that nobody can aim at a bucket.
std::uint32_t saltedHash(std::string_view text, std::uint32_t salt);

/// How many bytes of text fell to each bucket of words, and to each shape.
struct TokenCounts {
    std::array<std::uint32_t, kWordBuckets> words{};
    std::array<std::uint32_t, kTokenShapes> shapes{};

    void add(const TokenCounts& other);
    void subtract(const TokenCounts& part);
    void halve();
    std::uint64_t bytes() const;

    bool operator==(const TokenCounts&) const = default;
};

/// Whether text that a call seems only to put in a file is taken for that, and so counts for little.
enum class StoredText { Discounted, InFull };

/// Reads at most a few KiB, however large the arguments are.
TokenCounts tokensOfCall(std::string_view tool, const json::value& arguments, std::uint32_t salt,
                         StoredText stored);

/// The Jensen–Shannon divergence, with words and shapes weighing half each: 0 for the same distribution,
/// 1 for two with nothing in common.
double divergenceBetween(const TokenCounts& recent, const TokenCounts& usual);

} // namespace gatehouse::guard
