#include "broker/protocol/text.h"

#include "broker/protocol/time.h"

#include <boost/beast/core/detail/base64.hpp>
#include <sys/random.h>
#include <utf8proc.h>

#include <algorithm>
#include <atomic>

namespace gatehouse::protocol {
namespace {

struct Character {
    std::string_view bytes;
    std::optional<char32_t> code; ///< Empty for one byte that is not UTF-8.
};

Character takeCharacter(std::string_view& rest) {
    utf8proc_int32_t code = static_cast<unsigned char>(rest.front());
    utf8proc_ssize_t length = 1;
    if (code >= 0x80)
        length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()), std::ssize(rest), &code);
    const Character character = length > 0 ? Character{rest.substr(0, static_cast<std::size_t>(length)), code}
                                           : Character{rest.substr(0, 1), std::nullopt};
    rest.remove_prefix(character.bytes.size());
    return character;
}

/// Nearly all text is, and a run of it is much quicker to pass than its characters.
std::string_view takePlainAscii(std::string_view& rest) {
    const auto isPlain = [](char byte) { return byte >= ' ' && byte <= '~'; };
    const std::string_view plain(rest.begin(), std::find_if_not(rest.begin(), rest.end(), isPlain));
    rest.remove_prefix(plain.size());
    return plain;
}

bool isDeceptive(char32_t code) {
    if (code < 0x80) return code < 0x20 || code == 0x7f;
    constexpr char32_t kBrailleBlank = 0x2800;
    const utf8proc_property_t* traits = utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
    switch (traits->category) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_CN:
    case UTF8PROC_CATEGORY_CO:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
    case UTF8PROC_CATEGORY_ZS: return true;
    default: return traits->ignorable || code == kBrailleBlank;
    }
}

std::string escapeOf(const Character& character) {
    if (character.code == U'\n') return "\\n";
    if (character.code == U'\r') return "\\r";
    if (character.code == U'\t') return "\\t";
    if (character.bytes.size() == 1)
        return fmt::format("\\x{:02x}", static_cast<unsigned char>(character.bytes[0]));
    return fmt::format("\\u{{{:04x}}}", static_cast<std::uint32_t>(*character.code));
}

} // namespace

bool isUtf8(std::string_view bytes) {
    for (takePlainAscii(bytes); !bytes.empty(); takePlainAscii(bytes))
        if (!takeCharacter(bytes).code) return false;
    return true;
}

std::string toUtf8(std::string_view bytes) {
    if (isUtf8(bytes)) return std::string(bytes);
    std::string text;
    while (!bytes.empty()) {
        const Character character = takeCharacter(bytes);
        text += character.code ? character.bytes : "\uFFFD";
    }
    return text;
}

std::string_view cutAtCharacter(std::string_view bytes, std::size_t limit) {
    if (bytes.size() <= limit) return bytes;
    const auto continues = [&](std::size_t at) { return (bytes[at] & 0xc0) == 0x80; };
    std::size_t end = limit;
    while (end > 0 && limit - end < 3 && continues(end))
        --end;
    return bytes.substr(0, continues(end) ? limit : end);
}

std::string printable(std::string_view bytes, Layout layout) {
    std::string text;
    text.reserve(bytes.size());
    for (text += takePlainAscii(bytes); !bytes.empty(); text += takePlainAscii(bytes)) {
        const Character character = takeCharacter(bytes);
        const bool laysOut =
            layout == Layout::Paragraph && (character.code == U'\n' || character.code == U'\t');
        if (laysOut || (character.code && !isDeceptive(*character.code)))
            text += character.bytes;
        else
            text += escapeOf(character);
    }
    return text;
}

void makePortable(json::value& value) {
    if (json::object* object = value.if_object()) {
        makePortable(*object);
    } else if (json::array* array = value.if_array()) {
        for (json::value& item : *array)
            makePortable(item);
    } else if (json::string* text = value.if_string(); text && !isUtf8(*text)) {
        *text = toUtf8(*text);
    }
}

void makePortable(json::object& object) {
    const auto needsWork = [](const json::key_value_pair& field) {
        return !isUtf8(field.key()) || (field.value().is_string() && !isUtf8(field.value().get_string()));
    };
    if (std::ranges::any_of(object, needsWork)) {
        json::object mended;
        for (auto& field : object) {
            const std::string key = toUtf8(field.key());
            const json::string* text = field.value().if_string();
            const std::string exact = text && !isUtf8(*text) ? toBase64(*text) : std::string();
            mended[key] = std::move(field.value());
            if (!exact.empty()) mended[key + "_base64"] = exact;
        }
        object = std::move(mended);
    }
    for (auto& field : object)
        makePortable(field.value());
}

std::string printableJson(json::value value) {
    makePortable(value);
    std::string line = json::serialize(value);
    std::string_view rest = line;
    const std::string_view start = takePlainAscii(rest);
    if (rest.empty()) return line;
    std::string text(start);
    for (; !rest.empty(); text += takePlainAscii(rest)) {
        const Character character = takeCharacter(rest);
        const auto code = static_cast<std::uint32_t>(character.code.value_or(U'\uFFFD'));
        if (!isDeceptive(code))
            text += character.bytes;
        else if (code <= 0xffff)
            text += fmt::format("\\u{:04x}", code);
        else // a surrogate pair
            text += fmt::format("\\u{:04x}\\u{:04x}", 0xd7c0 + (code >> 10), 0xdc00 + (code & 0x3ff));
    }
    return text;
}

std::string toBase64(std::string_view bytes) {
    namespace base64 = boost::beast::detail::base64;
    std::string text(base64::encoded_size(bytes.size()), '\0');
    text.resize(base64::encode(text.data(), bytes.data(), bytes.size()));
    return text;
}

std::optional<std::string> fromBase64(std::string_view text) {
    namespace base64 = boost::beast::detail::base64;
    std::string bytes(base64::decoded_size(text.size()) + 2, '\0');
    bytes.resize(base64::decode(bytes.data(), text.data(), text.size()).first);
    // The decoder stops quietly at a bad character; only the one canonical spelling passes.
    return toBase64(bytes) == text ? std::optional(bytes) : std::nullopt;
}

std::string shellLine(const std::vector<std::string>& words) {
    constexpr std::string_view kPlain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789%+,-./:=@_";
    std::string line;
    for (const std::string& word : words) {
        const bool readsAsAssignment = line.empty() && word.contains('=');
        if (!line.empty()) line += ' ';
        if (!word.empty() && !readsAsAssignment && word.find_first_not_of(kPlain) == std::string::npos) {
            line += word;
            continue;
        }
        line += '\'';
        for (const char byte : word)
            line += byte == '\'' ? std::string_view(R"('\'')") : std::string_view(&byte, 1);
        line += '\'';
    }
    return line;
}

std::string newId(char kind) {
    constexpr std::string_view kDigits = "0123456789abcdefghjkmnpqrstvwxyz";
    constexpr int kTailBits = 18;
    std::uint64_t noise = 0;
    std::ignore = ::getrandom(&noise, sizeof noise, 0);
    const auto now = static_cast<std::uint64_t>(currentTime().time_since_epoch().count());
    // Never at or below the last one, so ids stay distinct when the clock stands or steps back.
    static std::atomic<std::uint64_t> last;
    const std::uint64_t fresh = now << kTailBits | noise >> (64 - kTailBits);
    std::uint64_t previous = last;
    while (!last.compare_exchange_weak(previous, std::max(fresh, previous + 1))) {
    }
    const std::uint64_t value = std::max(fresh, previous + 1);

    std::string id{kind, '-'};
    for (int shift = 55; shift >= 0; shift -= 5)
        id += kDigits[value >> shift & 31];
    return id;
}

} // namespace gatehouse::protocol
