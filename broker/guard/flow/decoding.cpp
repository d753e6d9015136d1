#include "broker/guard/flow/decoding.h"

#include "broker/guard/flow/fingerprint.h"

#include <utf8proc.h>

#include <algorithm>
#include <optional>
#include <span>

namespace gatehouse::guard::flow {
namespace {

constexpr std::uint8_t kSkipped = 0x40;
constexpr std::uint8_t kForeign = 0x80;

using Alphabet = std::array<std::uint8_t, 256>;
using Digits = std::span<const std::uint8_t>;

constexpr Alphabet alphabetOf(std::string_view digits, std::string_view variant, std::string_view skipped) {
    Alphabet alphabet{};
    alphabet.fill(kForeign);
    for (const std::string_view spelling : {digits, variant})
        for (std::size_t value = 0; value < spelling.size(); ++value)
            alphabet[static_cast<unsigned char>(spelling[value])] = static_cast<std::uint8_t>(value);
    for (const char byte : skipped)
        alphabet[static_cast<unsigned char>(byte)] = kSkipped;
    return alphabet;
}

constexpr Alphabet kHexDigits = alphabetOf("0123456789abcdef", "0123456789ABCDEF", " \t\r\n.:-+,/");
constexpr Alphabet kBase64Digits =
    alphabetOf("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/",
               "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_", "\r\n.");

/// Gives the values of each run of at least `fewest` digits.
void forEachDigitRun(std::string_view text, const Alphabet& alphabet, std::size_t fewest, auto take) {
    std::vector<std::uint8_t> buffer(text.size() + 1);
    std::uint8_t* const run = buffer.data();
    std::size_t size = 0;
    for (const char byte : text) {
        const std::uint8_t digit = alphabet[static_cast<unsigned char>(byte)];
        // Runs end too often for a branch to be predicted, so only the rare long one takes one.
        if (size >= fewest && digit == kForeign) take(Digits(run, size));
        run[size] = digit;
        size = (size + (digit < kSkipped)) & (static_cast<std::size_t>(digit >> 7) - 1);
    }
    if (size >= fewest) take(Digits(run, size));
}

/// Adds room for `size` bytes and the NUL after them.
char* extend(std::string& readings, std::size_t size) {
    readings.resize(readings.size() + size + 1);
    return &readings[readings.size() - size - 1];
}

void appendBase64(Digits digits, std::string& readings) {
    char* next = extend(readings, digits.size() * 3 / 4);
    for (; digits.size() >= 4; digits = digits.subspan(4)) {
        const int group = digits[0] << 18 | digits[1] << 12 | digits[2] << 6 | digits[3];
        *next++ = static_cast<char>(group >> 16);
        *next++ = static_cast<char>(group >> 8);
        *next++ = static_cast<char>(group);
    }
    if (digits.size() >= 2) *next++ = static_cast<char>(digits[0] << 2 | digits[1] >> 4);
    if (digits.size() == 3) *next = static_cast<char>(digits[1] << 4 | digits[2] >> 2);
}

/// Hex is spelled in base64's digits too, but no text's base64 keeps to those for long.
bool isLongHex(Digits digits) {
    constexpr std::uint64_t kAlsoHex = 0x3fULL | 0x3fULL << 26 | 0x3ffULL << 52; // A-F, a-f, 0-9
    return digits.size() >= 32 &&
           std::ranges::all_of(digits, [](std::uint8_t digit) { return (kAlsoHex >> digit & 1) != 0; });
}

std::optional<int> hexNumberAt(std::string_view text, std::size_t at, std::size_t digits) {
    if (at + digits > text.size()) return std::nullopt;
    int number = 0;
    for (const char byte : text.substr(at, digits)) {
        const std::uint8_t digit = kHexDigits[static_cast<unsigned char>(byte)];
        if (digit >= kSkipped) return std::nullopt;
        number = number << 4 | digit;
    }
    return number;
}

/// Reads the escape that `text` starts with, and gives its length.
std::size_t readBackslash(std::string_view text, std::string& plain) {
    const char kind = text.size() > 1 ? text[1] : '\0';
    if (auto code = kind == 'u' ? hexNumberAt(text, 2, 4) : std::nullopt) {
        const auto low = text.substr(6).starts_with("\\u") ? hexNumberAt(text, 8, 4) : std::nullopt;
        const bool isPair = (*code & 0xfc00) == 0xd800 && low && (*low & 0xfc00) == 0xdc00;
        if (isPair) code = 0x10000 + ((*code & 0x3ff) << 10 | (*low & 0x3ff));
        std::array<utf8proc_uint8_t, 4> bytes{};
        plain.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(*code, bytes.data()));
        return isPair ? 12 : 6;
    }
    if (const auto byte = kind == 'x' ? hexNumberAt(text, 2, 2) : std::nullopt) {
        plain += static_cast<char>(*byte);
        return 4;
    }
    const std::size_t simple = std::string_view("nrtbf\"\\/").find(kind);
    plain += simple == std::string_view::npos ? '\\' : "\n\r\t\b\f\"\\/"[simple];
    return simple == std::string_view::npos ? 1 : 2;
}

} // namespace

Unescaped unescaped(std::string_view text) {
    Unescaped result;
    result.text.reserve(text.size());
    std::size_t percent = text.find('%');
    std::size_t backslash = text.find('\\');
    for (std::size_t at = 0; at < text.size();) {
        if (percent < at) percent = text.find('%', at);
        if (backslash < at) backslash = text.find('\\', at);
        const std::size_t next = std::min({percent, backslash, text.size()});
        result.text += text.substr(at, next - at);
        at = next;
        if (at == backslash) {
            at += readBackslash(text.substr(at), result.text);
        } else if (at == percent) {
            const auto byte = hexNumberAt(text, at + 1, 2);
            result.text += static_cast<char>(byte.value_or('%'));
            result.hadPercent |= byte.has_value();
            at += byte ? 3 : 1;
        }
    }
    return result;
}

std::string hexReadings(std::string_view text) {
    std::string readings;
    forEachDigitRun(text, kHexDigits, 2 * kShortestValue, [&](Digits digits) {
        for (std::size_t start = 0; start < 2; ++start) {
            char* next = extend(readings, (digits.size() - start) / 2);
            for (std::size_t at = start; at + 1 < digits.size(); at += 2)
                *next++ = static_cast<char>(digits[at] << 4 | digits[at + 1]);
        }
    });
    return readings;
}

std::string base64Readings(std::string_view text) {
    constexpr std::size_t kFewestDigits = 11; // eight bytes
    std::string readings;
    forEachDigitRun(text, kBase64Digits, kFewestDigits, [&](Digits digits) {
        if (isLongHex(digits)) return;
        for (std::size_t start = 0; start < 4 && digits.size() - start >= kFewestDigits; ++start)
            appendBase64(digits.subspan(start), readings);
    });
    return readings;
}

std::string printableStretches(std::string_view bytes) {
    constexpr std::size_t kShortestStretch = 10;
    static constexpr auto kIsPrintable = [] {
        std::array<std::uint8_t, 256> printable{};
        for (int byte = 0; byte < 0x7f; ++byte)
            printable[byte] = byte >= ' ' || byte == '\n' || byte == '\r' || byte == '\t';
        return printable;
    }();
    std::string stretches;
    std::size_t size = 0;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        const std::size_t isPrintable = kIsPrintable[static_cast<unsigned char>(bytes[at])];
        if (size >= kShortestStretch && isPrintable == 0)
            stretches.append(bytes.substr(at - size, size)) += '\0';
        size = (size + 1) * isPrintable;
    }
    if (size >= kShortestStretch) stretches += bytes.substr(bytes.size() - size);
    return stretches;
}

} // namespace gatehouse::guard::flow
