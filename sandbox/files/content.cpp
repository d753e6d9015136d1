#include "sandbox/files/content.h"

#include "sandbox/os/json.h"

#include <algorithm>

namespace gatehouse::sandbox::files {

bool looksBinary(std::string_view start) {
    constexpr std::size_t kExaminedBytes = 8000;
    return start.substr(0, kExaminedBytes).contains('\0');
}

std::string_view imageTypeOf(std::string_view start) {
    if (start.starts_with("\x89PNG\r\n\x1a\n")) return "image/png";
    if (start.starts_with("\xff\xd8\xff")) return "image/jpeg";
    // These two signatures are plain letters, with which a text could start too.
    if (!looksBinary(start)) return {};
    if (start.starts_with("GIF87a") || start.starts_with("GIF89a")) return "image/gif";
    if (start.starts_with("RIFF") && start.size() >= 12 && start.substr(8, 4) == "WEBP") return "image/webp";
    return {};
}

Result<> requireText(std::string_view start, std::string_view name) {
    if (start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff"))
        return badInput("{} is UTF-16 text; convert it with run_command: iconv -f UTF-16 -t UTF-8", name);
    if (looksBinary(start))
        return badInput("{} is a binary file; examine it with run_command, using file, od or strings", name);
    return {};
}

std::size_t characterStart(std::string_view text, std::size_t at) {
    if (at >= text.size()) return text.size();
    for (std::size_t back = 0; back <= std::min<std::size_t>(at, 3); ++back)
        if ((text[at - back] & 0xc0) != 0x80) return at - back;
    return at;
}

std::size_t dropCarriageReturns(char* text, std::size_t length) {
    std::size_t kept = std::min(std::string_view(text, length).find('\r'), length);
    for (std::size_t at = kept; at < length; ++at)
        if (text[at] != '\r' || at + 1 == length || text[at + 1] != '\n') text[kept++] = text[at];
    return kept;
}

std::int64_t countLineEnds(std::string_view text) {
    return std::ranges::count(text, '\n');
}

std::string counted(std::int64_t count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string onOneLine(std::string_view name) {
    const bool plain = std::ranges::none_of(name, [](unsigned char byte) { return byte < ' '; });
    return plain ? std::string(name) : json::serialize(json::string_view(name));
}

} // namespace gatehouse::sandbox::files
