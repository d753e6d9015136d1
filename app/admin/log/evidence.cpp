#include "app/admin/log/evidence.h"

#include "broker/audit/note.h"
#include "sandbox/os/files.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::app {
namespace {

constexpr std::size_t kLargestKeptFile = 16 << 20;

/// The lines that say something, without a byte order mark or the spaces around them.
Result<std::vector<std::string>> keptLines(const std::string& file) {
    const auto bytes = readFile(file, kLargestKeptFile);
    if (!bytes) return badInput("{}", bytes.error().message);
    if (bytes->starts_with("\xff\xfe") || bytes->starts_with("\xfe\xff"))
        return badInput("{} is UTF-16; save it as UTF-8", file);

    constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
    constexpr std::string_view kBlanks = " \t\r";
    std::vector<std::string> lines;
    for (const auto part : std::views::split(*bytes, '\n')) {
        std::string_view line(part.begin(), part.end());
        if (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
        line.remove_prefix(std::min(line.find_first_not_of(kBlanks), line.size()));
        if (!line.empty()) lines.emplace_back(line.substr(0, line.find_last_not_of(kBlanks) + 1));
    }
    if (lines.empty()) return badInput("{} is empty", file);
    return lines;
}

} // namespace

Result<std::string> readKeptKey(const std::string& keyOrFile) {
    if (audit::VerifierKey::parse(keyOrFile)) return keyOrFile;
    if (::access(keyOrFile.c_str(), F_OK) != 0) {
        if (keyOrFile.contains('+')) return keyOrFile; // verify() says what is wrong with it
        return badInput(R"("{}" is neither a verifier key nor a file; `gatehouse key` prints one)",
                        keyOrFile);
    }
    const std::vector<std::string> lines = TRY(keptLines(keyOrFile));
    if (lines.size() > 1)
        return badInput("{} must hold just the line that `gatehouse key` prints", keyOrFile);
    return lines.front();
}

} // namespace gatehouse::app
