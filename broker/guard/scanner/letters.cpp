#include "broker/guard/scanner/letters.h"

#include <utf8proc.h>

#include <array>
#include <span>

namespace gatehouse::guard::scanning {
namespace {

struct LookAlikes {
    std::u32string_view from;
    std::string_view to;
};

/// These look like another letter than their lower case does.
constexpr LookAlikes kCapitals{U"ΗΝΥΜΖ", "hnymz"};

constexpr LookAlikes kLookAlikes[] = {
    {U"авсԁеһніјкӏморԛѕтѵԝхуү", "abcdehhijklmopqstvwxyy"},     // Cyrillic
    {U"αβεηικνορτυχγω", "abenikvoptuxyw"},                     // Greek
    {U"օոսհց", "onuhg"},                                       // Armenian
    {U"ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ", "abcdefghijklmnoprstuvwyz"}, // small capitals
    {U"ıɑɡɩøłđ", "iagiold"},
    {U"‘’ʼ“”„«»‐–—−。、‹›〈〉【】•¿¡", "'''\"\"\"\"\"----.,<><>[]*.."}};

void appendUtf8(std::string& text, utf8proc_int32_t code) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(code, bytes.data()));
}

char lookAlikeOf(char32_t code, std::span<const LookAlikes> tables) {
    for (const auto& [from, to] : tables)
        if (const std::size_t at = from.find(code); at != from.npos) return to[at];
    return '\0';
}

bool isUnspaced(char32_t code) {
    return (code >= 0x3040 && code <= 0x9fff) || (code >= 0xac00 && code <= 0xd7a3) ||
           (code >= 0xe00 && code <= 0xeff) || (code >= 0x20000 && code <= 0x323af);
}

std::string asWord(char32_t code) {
    std::string word = " ";
    appendUtf8(word, static_cast<utf8proc_int32_t>(code));
    return word += ' ';
}

std::string plainPart(char32_t code) {
    const auto point = static_cast<utf8proc_int32_t>(code);
    if (code < 0x80) return {static_cast<char>(code)};
    if (const char latin = lookAlikeOf(code, kLookAlikes)) return {latin};
    const utf8proc_category_t category = utf8proc_category(point);
    if (category == UTF8PROC_CATEGORY_CF) return {};
    if (category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP) return "\n";
    if (category < UTF8PROC_CATEGORY_LU || category > UTF8PROC_CATEGORY_NO) return " ";
    if (isUnspaced(code)) return asWord(code);
    std::string letter;
    appendUtf8(letter, point);
    return letter;
}

} // namespace

std::string plainFormOf(char32_t code) {
    if (isTag(code))
        return code >= 0xe0020 && code < 0xe007f ? std::string{static_cast<char>(code & 0x7f)} : "";
    // Ideographs have no other form, and a Hangul syllable is better left whole.
    if (code >= 0x4e00 && isUnspaced(code)) return asWord(code);
    if (const char latin = lookAlikeOf(code, {&kCapitals, 1})) return {latin};

    constexpr auto kPlainest = utf8proc_option_t(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                                 UTF8PROC_IGNORE | UTF8PROC_STRIPMARK);
    std::array<utf8proc_int32_t, 4> parts{};
    int boundary = 0;
    const auto count = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(code), parts.data(),
                                               std::ssize(parts), kPlainest, &boundary);
    if (count < 0 || count > std::ssize(parts)) return " ";
    std::string form;
    for (const utf8proc_int32_t part : std::span(parts).first(static_cast<std::size_t>(count)))
        form += plainPart(static_cast<char32_t>(part));
    return form;
}

} // namespace gatehouse::guard::scanning
