#include "sandbox/files/glob.h"

#include "sandbox/os/glob_range.h"

#include <re2/re2.h>

#include <optional>

namespace gatehouse::sandbox::files {
namespace {

bool consume(std::string_view& rest, std::string_view start) {
    if (!rest.starts_with(start)) return false;
    rest.remove_prefix(start.size());
    return true;
}

std::string_view takeLiteral(std::string_view& rest) {
    if (rest.size() > 1) consume(rest, "\\");
    const std::string_view literal = rest.substr(0, 1);
    rest.remove_prefix(1);
    return literal;
}

std::string quotedForRegex(std::string_view text) {
    return RE2::QuoteMeta({text.data(), text.size()});
}

/// The rest of a set, after its "[".
std::optional<std::string> takeSet(std::string_view& rest) {
    std::string set = consume(rest, "!") || consume(rest, "^") ? "[^/" : "[";
    do {
        if (rest.empty()) return std::nullopt;
        const std::string_view low = takeLiteral(rest);
        set += quotedForRegex(low);
        if (rest.size() < 2 || rest.starts_with("-]") || !consume(rest, "-")) continue;
        const std::string_view high = takeLiteral(rest);
        set.append(jointOfRange(low.front(), high.front())).append(quotedForRegex(high));
    } while (!consume(rest, "]"));
    return set + "]";
}

} // namespace

Result<std::string> globToPattern(std::string_view glob) {
    constexpr std::string_view kAnyFolders = "(?:.*/)?";
    std::string pattern = fmt::format("(?s){}", glob.contains('/') ? "" : kAnyFolders);
    std::string_view rest = glob;
    consume(rest, "./");
    int openBraces = 0;
    while (!rest.empty()) {
        if (consume(rest, "**/")) {
            pattern += kAnyFolders;
        } else if (consume(rest, "**")) {
            pattern += ".*";
        } else if (consume(rest, "*")) {
            pattern += "[^/]*";
        } else if (consume(rest, "?")) {
            pattern += "[^/]";
        } else if (consume(rest, "[")) {
            const auto set = takeSet(rest);
            if (!set)
                return badInput(R"(the glob "{}" has a [ without its ]; write \[ for the character)", glob);
            pattern += *set;
        } else if (consume(rest, "{")) {
            ++openBraces;
            pattern += "(?:";
        } else if (openBraces > 0 && consume(rest, ",")) {
            pattern += '|';
        } else if (openBraces > 0 && consume(rest, "}")) {
            --openBraces;
            pattern += ')';
        } else {
            pattern += quotedForRegex(takeLiteral(rest));
        }
    }
    if (openBraces > 0)
        return badInput(R"(the glob "{}" has a {{ without its }}; write \{{ for the character)", glob);
    return pattern;
}

} // namespace gatehouse::sandbox::files
