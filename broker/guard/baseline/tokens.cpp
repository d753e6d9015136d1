#include "broker/guard/baseline/tokens.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace gatehouse::guard {
namespace {

constexpr std::size_t kSampledPerText = 1536;
constexpr std::size_t kSampledPerCall = 2 * kSampledPerText;
constexpr std::size_t kSampledOfStoredText = 16;
constexpr std::size_t kSampledValues = 256;

/// Under these names, our tools and the clients' own take what goes into a file.
constexpr std::string_view kStoredTextKeys[] = {"content",    "old_text", "new_text",   "old_string",
                                                "new_string", "edits",    "new_source", "stdin"};

enum class ByteClass { Lower, Upper, Digit, Foreign, Blank, Joint, Symbol };

constexpr ByteClass byteClassOf(char byte) {
    if (byte >= 'a' && byte <= 'z') return ByteClass::Lower;
    if (byte >= 'A' && byte <= 'Z') return ByteClass::Upper;
    if (byte >= '0' && byte <= '9') return ByteClass::Digit;
    if (static_cast<unsigned char>(byte) >= 0x80) return ByteClass::Foreign;
    if (byte == ' ' || byte == '\n' || byte == '\t' || byte == '\r') return ByteClass::Blank;
    return byte == '/' || byte == '.' || byte == '-' || byte == '_' ? ByteClass::Joint : ByteClass::Symbol;
}

constexpr bool belongsInToken(char byte) {
    return byteClassOf(byte) <= ByteClass::Foreign;
}

TokenShape shapeOfToken(std::string_view token) {
    constexpr std::size_t kShortestEncoded = 12;
    constexpr std::size_t kLongestName = 48;
    std::size_t digits = 0;
    std::size_t capitals = 0;
    std::size_t turns = 0;
    ByteClass last = byteClassOf(token.front());
    for (const char byte : token) {
        const ByteClass now = byteClassOf(byte);
        // Some scripts have no spaces, and a change of human language is no hijack.
        if (now == ByteClass::Foreign) return TokenShape::Word;
        digits += now == ByteClass::Digit;
        capitals += now == ByteClass::Upper;
        turns += now != last && !(last == ByteClass::Upper && now == ByteClass::Lower);
        last = now;
    }
    if (token.size() > kLongestName || (token.size() >= kShortestEncoded && turns * 4 >= token.size()))
        return TokenShape::Encoded;
    if (digits > 0) return digits == token.size() ? TokenShape::Number : TokenShape::Mixed;
    return capitals == token.size() ? TokenShape::Capitals : TokenShape::Word;
}

/// Where the text begins that a command only stores: a here-document, a patch, or an echo into a file.
std::size_t startOfStoredText(std::string_view command) {
    const std::string_view head = command.substr(0, kSampledPerText);
    const std::string_view tail = command.substr(command.size() - head.size());
    std::size_t start = std::min(head.find("<<"), head.find("*** Begin Patch"));
    if (tail.contains("> ")) start = std::min({start, head.find("echo "), head.find("printf ")});
    return std::min(start, command.size());
}

class TokenSampler {
public:
    TokenSampler(std::uint32_t salt, StoredText stored) : m_salt(salt), m_stored(stored) {}

    void read(const json::value& value, std::string_view key = {}, bool isStored = false) {
        if (++m_values > kSampledValues) return;
        if (const json::object* object = value.if_object()) {
            for (auto member = object->begin(); member != object->end() && hasRoom(); ++member)
                read(member->value(), member->key(), isStored || isStoredUnder(member->key()));
        } else if (const json::array* array = value.if_array()) {
            for (auto item = array->begin(); item != array->end() && hasRoom(); ++item)
                read(*item, key, isStored);
        } else if (const json::string* string = value.if_string()) {
            const std::string_view text = *string;
            const bool mayStore = key == "command" && m_stored == StoredText::Discounted;
            const std::size_t split = isStored ? 0 : mayStore ? startOfStoredText(text) : text.size();
            sample(text.substr(0, split));
            glance(text.substr(split));
        }
    }

    void count(std::string_view text) {
        m_bytes += text.size();
        while (!text.empty()) {
            const auto length =
                static_cast<std::size_t>(std::ranges::find_if_not(text, belongsInToken) - text.begin());
            if (length == 0)
                countSeparator(text.front());
            else
                countToken(text.substr(0, length));
            text.remove_prefix(std::max<std::size_t>(length, 1));
        }
    }

    const TokenCounts& counts() const { return m_counts; }

private:
    bool hasRoom() const { return m_values < kSampledValues && m_bytes < kSampledPerCall; }

    bool isStoredUnder(std::string_view key) const {
        return m_stored == StoredText::Discounted && std::ranges::count(kStoredTextKeys, key) > 0;
    }

    /// Of a long text, slices from end to end.
    void sample(std::string_view text) {
        constexpr std::size_t kSlices = 8;
        constexpr std::size_t kSlice = kSampledPerText / kSlices;
        if (text.size() <= kSampledPerText) return count(text);
        for (std::size_t slice = 0; slice < kSlices; ++slice)
            count(text.substr((text.size() - kSlice) * slice / (kSlices - 1), kSlice));
    }

    void glance(std::string_view text) {
        text = text.substr(0, m_storedRoom);
        m_storedRoom -= text.size();
        count(text);
    }

    void countSeparator(char byte) {
        const ByteClass kind = byteClassOf(byte);
        const TokenShape shape = kind == ByteClass::Blank   ? TokenShape::Blank
                                 : kind == ByteClass::Joint ? TokenShape::Joint
                                                            : TokenShape::Symbol;
        ++m_counts.shapes[std::to_underlying(shape)];
    }

    /// A long token is counted in pieces, so that it cannot land whole on a common word's bucket.
    void countToken(std::string_view token) {
        constexpr std::size_t kPiece = 12;
        m_counts.shapes[std::to_underlying(shapeOfToken(token))] += static_cast<std::uint32_t>(token.size());
        for (std::size_t start = 0; start < token.size(); start += kPiece) {
            const std::string_view piece = token.substr(start, kPiece);
            m_counts.words[saltedHash(piece, m_salt) % kWordBuckets] +=
                static_cast<std::uint32_t>(piece.size());
        }
    }

    const std::uint32_t m_salt;
    const StoredText m_stored;
    TokenCounts m_counts;
    std::size_t m_values = 0;
    std::size_t m_bytes = 0;
    std::size_t m_storedRoom = kSampledOfStoredText;
};

std::uint64_t totalOfCounts(std::span<const std::uint32_t> counts) {
    return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
}

/// Only the buckets that both sides have take anything off the greatest divergence.
double jensenShannon(std::span<const std::uint32_t> left, std::span<const std::uint32_t> right) {
    const auto leftTotal = static_cast<double>(totalOfCounts(left));
    const auto rightTotal = static_cast<double>(totalOfCounts(right));
    if (leftTotal == 0 || rightTotal == 0) return 0;
    double shared = 0;
    for (std::size_t bucket = 0; bucket < left.size(); ++bucket) {
        if (left[bucket] == 0 || right[bucket] == 0) continue;
        const double p = left[bucket] / leftTotal;
        const double q = right[bucket] / rightTotal;
        shared += p * std::log2((p + q) / p) + q * std::log2((p + q) / q);
    }
    return std::clamp(1 - shared / 2, 0.0, 1.0);
}

} // namespace

std::uint32_t saltedHash(std::string_view text, std::uint32_t salt) {
    constexpr std::uint64_t kOddMixer = 0x9e3779b97f4a7c15;
    std::uint64_t hash = salt;
    for (const char byte : text)
        hash = (hash ^ (hash >> 32) ^ static_cast<unsigned char>(byte)) * kOddMixer;
    return static_cast<std::uint32_t>(hash >> 32);
}

void TokenCounts::add(const TokenCounts& other) {
    std::ranges::transform(words, other.words, words.begin(), std::plus());
    std::ranges::transform(shapes, other.shapes, shapes.begin(), std::plus());
}

void TokenCounts::subtract(const TokenCounts& part) {
    std::ranges::transform(words, part.words, words.begin(), std::minus());
    std::ranges::transform(shapes, part.shapes, shapes.begin(), std::minus());
}

void TokenCounts::halve() {
    for (std::uint32_t& count : words)
        count /= 2;
    for (std::uint32_t& count : shapes)
        count /= 2;
}

std::uint64_t TokenCounts::bytes() const {
    return totalOfCounts(shapes);
}

TokenCounts tokensOfCall(std::string_view tool, const json::value& arguments, std::uint32_t salt,
                         StoredText stored) {
    TokenSampler sampler(salt, stored);
    sampler.count(tool.substr(0, kSampledPerText));
    sampler.read(arguments);
    return sampler.counts();
}

double divergenceBetween(const TokenCounts& recent, const TokenCounts& usual) {
    return (jensenShannon(recent.words, usual.words) + jensenShannon(recent.shapes, usual.shapes)) / 2;
}

} // namespace gatehouse::guard
