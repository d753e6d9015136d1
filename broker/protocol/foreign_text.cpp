#include "broker/protocol/foreign_text.h"

#include "sandbox/os/numbers.h"

namespace gatehouse::protocol {
namespace {

constexpr std::string_view kReplacementEscape = "\\ufffd";
constexpr std::size_t kUnitEscapeLength = kReplacementEscape.size();

enum class Surrogate { None, High, Low };

Surrogate surrogateAt(std::string_view text, std::size_t at) {
    const std::string_view escape = text.substr(at, kUnitEscapeLength);
    if (escape.size() < kUnitEscapeLength || !escape.starts_with("\\u")) return Surrogate::None;
    const unsigned unit = parseNumber<unsigned>(escape.substr(2), 16).value_or(0);
    if (unit < 0xd800 || unit > 0xdfff) return Surrogate::None;
    return unit < 0xdc00 ? Surrogate::High : Surrogate::Low;
}

} // namespace

std::string percentDecoded(std::string_view text) {
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view digits = text.substr(at + 1, 2);
        const unsigned byte =
            text[at] == '%' && digits.size() == 2 ? parseNumber<unsigned>(digits, 16).value_or(0) : 0;
        decoded += byte != 0 ? static_cast<char>(byte) : text[at];
        if (byte != 0) at += digits.size();
    }
    return decoded;
}

std::size_t mendJsonEscape(std::string& text, std::size_t at) {
    const Surrogate half = surrogateAt(text, at);
    if (half == Surrogate::None) return at + 2;
    const std::size_t next = at + kUnitEscapeLength;
    if (half == Surrogate::High && surrogateAt(text, next) == Surrogate::Low) return next + kUnitEscapeLength;
    kReplacementEscape.copy(&text[at], kUnitEscapeLength);
    return next;
}

} // namespace gatehouse::protocol
