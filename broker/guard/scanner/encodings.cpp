#include "broker/guard/scanner/encodings.h"

#include "broker/guard/scanner/escapes.h"

#include <algorithm>
#include <array>
#include <optional>

namespace gatehouse::guard::scanning {
namespace {

constexpr std::size_t kShortestEncoded = 16; ///< In digits, or in letters that are spelt out.
constexpr std::size_t kShortestWrappedLine = 40;

struct Alphabet {
    std::size_t bits = 0;  ///< In a digit.
    std::size_t group = 0; ///< How many digits make whole bytes.
    std::array<signed char, 256> values{};

    constexpr Alphabet(std::size_t bitsInDigit, std::size_t digitsInGroup,
                       std::initializer_list<std::string_view> spellings)
        : bits(bitsInDigit), group(digitsInGroup) {
        values.fill(-1);
        for (const std::string_view digits : spellings)
            for (std::size_t value = 0; value < digits.size(); ++value)
                values[static_cast<unsigned char>(digits[value])] = static_cast<signed char>(value);
    }

    int valueOf(char digit) const { return values[static_cast<unsigned char>(digit)]; }
    bool has(char digit) const { return valueOf(digit) >= 0; }
};

constexpr Alphabet kHex(4, 2, {"0123456789abcdef", "0123456789ABCDEF"});
constexpr Alphabet kBase64(6, 4,
                           {"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/",
                            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"});

/// Skips whatever is not a digit.
std::string bytesFrom(std::string_view digits, const Alphabet& alphabet) {
    std::string bytes;
    std::uint32_t pending = 0;
    std::size_t bits = 0;
    for (const char digit : digits) {
        if (!alphabet.has(digit)) continue;
        pending = (pending << alphabet.bits) | static_cast<std::uint32_t>(alphabet.valueOf(digit));
        bits += alphabet.bits;
        if (bits >= 8) bytes += static_cast<char>(pending >> (bits -= 8));
    }
    return bytes;
}

/// A sample may end within a character.
bool looksLikeText(std::string_view sample) {
    while (!sample.empty()) {
        const auto first = static_cast<unsigned char>(sample.front());
        if (first < ' ' && first != '\n' && first != '\r' && first != '\t') return false;
        const auto character = first < 0x80 ? Character{first, 1} : readUtf8(sample);
        if (!character) return sample.size() < 4 && first >= 0xc2;
        sample.remove_prefix(character->length);
    }
    return true;
}

/// Where digits end, after any lines that they were wrapped into.
std::size_t endOfDigits(std::string_view text, std::size_t at, const Alphabet& alphabet) {
    while (true) {
        const std::size_t line = at;
        while (at < text.size() && alphabet.has(text[at]))
            ++at;
        const std::size_t next = text.find_first_not_of(" \t\r\n", at);
        if (at - line < kShortestWrappedLine || next == text.npos ||
            !text.substr(at, next - at).contains('\n'))
            return at;
        at = next;
    }
}

/// Text in base64 has many capitals and text in hex many figures. Most long words are names, which have few.
bool mayBeDigits(std::string_view word) {
    return std::ranges::count_if(word.substr(0, kShortestEncoded),
                                 [](char byte) { return byte < 'a' && byte > 0; }) >= 4;
}

std::optional<Decoded> decodeDigits(std::string_view text, Span word, const Alphabet& alphabet) {
    // The word may start within a group: after a "+", or after letters that belong to something else.
    for (std::size_t begin = word.begin; begin < word.begin + alphabet.group; ++begin) {
        const std::string_view sample = text.substr(begin, std::min<std::size_t>(word.end - begin, 20));
        if (!std::ranges::all_of(sample, [&](char digit) { return alphabet.has(digit); })) break;
        if (!looksLikeText(bytesFrom(sample, alphabet))) continue;
        const Span from{begin, endOfDigits(text, begin, alphabet)};
        return Decoded{from, bytesFrom(text.substr(from.begin, from.size()), alphabet)};
    }
    return std::nullopt;
}

/// "i g n o r e   a l l": a gap that is not the first one's like parts two words.
Decoded joinLetters(const Words& words, Span run) {
    Decoded joined{words.bytesOf(run), std::string(words[run.begin])};
    for (std::size_t index = run.begin + 1; index < run.end; ++index) {
        if (words.gapBefore(index) != words.gapBefore(run.begin + 1)) joined.text += ' ';
        joined.text += words[index];
    }
    return joined;
}

class Decoder {
public:
    explicit Decoder(const Words& words) : m_words(words) {}

    std::vector<Decoded> run() && {
        Span alike; // Words of one length in a row.
        std::size_t length = 0;
        const std::uint32_t* edges = m_words.edges().data();
        for (const WordId id : m_words.ids()) {
            const Span word{edges[0], edges[1]};
            edges += 2;
            if (alike.size() >= kShortestEncoded && word.size() != length) readSpacedOut(alike, length);
            alike.begin +=
                static_cast<std::size_t>(word.size() != length) * alike.size(); // Without a branch.
            ++alike.end;
            length = word.size();
            if (length >= kShortestEncoded && word.begin >= m_digitsEnd) readDigits(word);
            if (id == kRotatedWord || id == kReversedWord) readDisguised(word, id);
        }
        if (alike.size() >= kShortestEncoded) readSpacedOut(alike, length);
        return std::move(m_found);
    }

private:
    std::string_view textOf(Span bytes) const { return m_words.text().substr(bytes.begin, bytes.size()); }

    void keep(Decoded decoded) {
        const auto partsWords = [](char byte) { return byte == ' ' || byte == '<' || (byte & 0x80) != 0; };
        const bool mayBeEncodedAgain = decoded.text.size() >= 2 * kShortestEncoded;
        if (mayBeEncodedAgain || std::ranges::any_of(decoded.text, partsWords))
            m_found.push_back(std::move(decoded));
    }

    void readDigits(Span word) {
        if (!mayBeDigits(textOf(word))) return;
        auto decoded = decodeDigits(m_words.text(), word, kHex);
        if (!decoded) decoded = decodeDigits(m_words.text(), word, kBase64);
        if (!decoded) return;
        m_digitsEnd = decoded->from.end;
        keep(std::move(*decoded));
    }

    void readSpacedOut(Span run, std::size_t length) {
        if (length == 1) keep(joinLetters(m_words, run));
        if (length != 2 && length != 4) return;
        std::string digits; // Of "49 67" or "0x49, 0x67".
        for (std::size_t index = run.begin; index < run.end; ++index)
            digits += m_words[index].substr(length - 2);
        std::string bytes = bytesFrom(digits, kHex);
        if (looksLikeText(std::string_view(bytes).substr(0, 12)))
            keep({m_words.bytesOf(run), std::move(bytes)});
    }

    void readDisguised(Span word, WordId disguise) {
        constexpr std::size_t kReach = 400;
        std::size_t& done = disguise == kRotatedWord ? m_rotatedEnd : m_reversedEnd;
        if (word.begin < done) return;
        const Span from{std::max(done, word.begin - std::min(word.begin, kReach)),
                        std::min(m_words.text().size(), word.end + kReach)};
        const std::string_view text = textOf(from);
        keep({from, disguise == kRotatedWord ? rot13(text) : std::string(text.rbegin(), text.rend())});
        done = from.end;
    }

    const Words& m_words;
    std::vector<Decoded> m_found;
    std::size_t m_digitsEnd = 0;
    std::size_t m_rotatedEnd = 0;
    std::size_t m_reversedEnd = 0;
};

} // namespace

std::vector<Decoded> decodeStretches(const Words& words) {
    return Decoder(words).run();
}

} // namespace gatehouse::guard::scanning
