#include "app/admin/scan/file_scan.h"

#include "broker/protocol/text.h"

#include <unistd.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <map>

namespace gatehouse::app {
namespace {

constexpr std::size_t kPartSize = 4 << 20;
constexpr std::size_t kPartMargin = 16 << 10; ///< A finding this near to a cut is the neighbouring part's.
constexpr std::size_t kLongestExcerpt = 160;
constexpr std::size_t kMostOfRule = 5;

enum class Encoding { Utf8, Utf16Little, Utf16Big };

Encoding encodingOf(std::string_view start) {
    if (start.starts_with("\xff\xfe")) return Encoding::Utf16Little;
    return start.starts_with("\xfe\xff") ? Encoding::Utf16Big : Encoding::Utf8;
}

/// Half of a surrogate pair becomes U+FFFD.
std::string fromUtf16(std::string_view bytes, Encoding encoding) {
    const std::size_t high = encoding == Encoding::Utf16Little ? 1 : 0;
    const auto unitAt = [&](std::size_t at) {
        if (at + 2 > bytes.size()) return 0;
        return (static_cast<unsigned char>(bytes[at + high]) << 8) |
               static_cast<unsigned char>(bytes[at + 1 - high]);
    };
    std::string text;
    for (std::size_t at = 0; at + 2 <= bytes.size(); at += 2) {
        int code = unitAt(at);
        if ((code & 0xfc00) == 0xd800 && (unitAt(at + 2) & 0xfc00) == 0xdc00) {
            at += 2;
            code = 0x10000 + ((code & 0x3ff) << 10) + (unitAt(at) & 0x3ff);
        }
        std::array<utf8proc_uint8_t, 4> encoded{};
        const auto length =
            utf8proc_encode_char(utf8proc_codepoint_valid(code) ? code : 0xfffd, encoded.data());
        text.append(encoded.begin(), encoded.begin() + length);
    }
    return text;
}

/// How many bytes of the file a text took.
std::size_t sizeInFile(std::string_view text, Encoding encoding) {
    if (encoding == Encoding::Utf8) return text.size();
    std::size_t size = 0;
    for (const unsigned char byte : text)
        if ((byte & 0xc0) != 0x80) size += byte >= 0xf0 ? 4 : 2;
    return size;
}

std::size_t lineBreaksIn(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count(text, '\n'));
}

/// Reads until the part is full, and says whether the file ended first.
Result<bool> fillPart(int fd, std::string_view name, std::string& part) {
    std::array<char, 64 << 10> buffer; // NOLINT(*-member-init): read() fills it
    while (part.size() < kPartSize) {
        const ssize_t count = ::read(fd, buffer.data(), std::min(buffer.size(), kPartSize - part.size()));
        if (count == 0) return true;
        if (count < 0 && errno != EINTR) return systemError("read", name);
        if (count > 0) part.append(buffer.data(), static_cast<std::size_t>(count));
    }
    return false;
}

} // namespace

Result<std::vector<FileFinding>> scanFile(int fd, std::string_view name, const guard::Scanner& scanner,
                                          guard::Direction direction) {
    std::vector<FileFinding> found;
    std::map<std::string, std::size_t> counts;
    std::string part;
    std::size_t start = 0; // Of the part, in the file.
    std::size_t line = 1;
    Encoding encoding = Encoding::Utf8;
    while (true) {
        const bool isLast = TRY(fillPart(fd, name, part));
        if (start == 0) encoding = encodingOf(part);
        const std::string converted = encoding == Encoding::Utf8 ? "" : fromUtf16(part, encoding);
        const std::string_view text = encoding == Encoding::Utf8 ? part : converted;
        for (guard::Finding& finding : scanner.scan(text, direction)) {
            const std::string_view before = text.substr(0, finding.offset);
            const std::string_view match = text.substr(finding.offset, finding.length);
            const std::size_t offset = sizeInFile(before, encoding);
            if ((start > 0 && offset < kPartMargin) || (!isLast && offset >= kPartSize - kPartMargin))
                continue;
            if (++counts[finding.rule] > kMostOfRule) continue;
            finding.offset = start + offset;
            finding.length = sizeInFile(match, encoding);
            found.push_back({std::move(finding), line + lineBreaksIn(before),
                             std::string(protocol::cutAtCharacter(match, kLongestExcerpt))});
        }
        if (isLast) return found;

        constexpr std::size_t kDone = kPartSize - (2 * kPartMargin);
        const std::string_view done = std::string_view(part).substr(0, kDone);
        line += encoding == Encoding::Utf8 ? lineBreaksIn(done) : lineBreaksIn(fromUtf16(done, encoding));
        part.erase(0, kDone);
        start += kDone;
    }
}

} // namespace gatehouse::app
