#include "broker/policy/glob.h"

#include "sandbox/os/glob_range.h"
#include "sandbox/os/paths.h"

#include <re2/re2.h>

#include <algorithm>
#include <ranges>

namespace gatehouse::policy {
namespace {

constexpr std::size_t kMaxSpellings = 256;
constexpr std::string_view kRestOfCharacter = R"([\x80-\xbf]{0,3})";
constexpr std::string_view kAnythingBelow = "(?:/.*)?";
constexpr auto kNowhere = std::string_view::npos;

Result<std::shared_ptr<const RE2>> compileRegex(const std::string& regex) {
    RE2::Options options(RE2::Latin1);
    options.set_dot_nl(true);
    options.set_log_errors(false);
    options.set_max_mem(1 << 20);
    auto compiled = std::make_shared<const RE2>(regex, options);
    if (!compiled->ok()) return badInput("it is too complex, or has a range that runs backwards");
    return compiled;
}

bool matchesWhole(const RE2& regex, std::string_view text) {
    return RE2::FullMatch(re2::StringPiece(text.data(), text.size()), regex);
}

std::string regexOfBytes(std::string_view bytes) {
    std::string regex;
    for (const char byte : bytes)
        regex += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
    return regex;
}

/// Where one of `wanted` first stands without a backslash before it.
std::size_t findUnescaped(std::string_view text, std::string_view wanted, std::size_t from = 0) {
    for (std::size_t at = from; at < text.size(); at += text[at] == '\\' ? 2 : 1)
        if (wanted.contains(text[at])) return at;
    return kNowhere;
}

std::string withoutEscapes(std::string_view name) {
    std::string plain;
    for (std::size_t at = 0; at < name.size(); ++at)
        plain += name[name[at] == '\\' ? ++at : at];
    return plain;
}

Result<> checkEscapes(std::string_view pattern) {
    constexpr std::string_view kEscapable = R"(*?[]{},\~$ )";
    for (std::size_t at = pattern.find('\\'); at != kNowhere; at = pattern.find('\\', at + 2))
        if (at + 1 == pattern.size() || !kEscapable.contains(pattern[at + 1]))
            return badInput("a backslash only escapes a wildcard; put / between folders");
    return {};
}

/// `set` is a whole `[a-z]`. It matches its own spelling too, since web projects have folders like `[id]`.
Result<std::string> regexOfSet(std::string_view set) {
    std::string_view members = set.substr(1, set.size() - 2);
    const bool negated = members.starts_with('!') || members.starts_with('^');
    members.remove_prefix(negated ? 1 : 0);
    if (members.empty() || std::ranges::any_of(members, [](char byte) { return (byte & 0x80) != 0; }))
        return badInput("[ ] takes one or more ASCII characters; for others write {{é,è}}");
    std::string regex;
    for (std::size_t at = 0; at < members.size(); ++at) {
        regex += regexOfBytes(members.substr(at, 1));
        if (at + 2 >= members.size() || members[at + 1] != '-') continue;
        regex += jointOfRange(members[at], members[at + 2]);
        at += 2;
        regex += regexOfBytes(members.substr(at, 1));
    }
    if (negated) return fmt::format("(?:[^/{}]{}|{})", regex, kRestOfCharacter, regexOfBytes(set));
    return fmt::format("(?:[{}]|{})", regex, regexOfBytes(set));
}

/// One name of a path pattern, with the slash before it.
Result<std::string> regexOfName(std::string_view name) {
    if (name == "**") return std::string(kAnythingBelow);
    if (name == "..") return badInput(R"(".." cannot follow a wildcard; write the path without it)");
    std::string regex = "/";
    while (!name.empty()) {
        std::size_t length = 1;
        if (name.front() == '*') {
            length = std::min(name.find_first_not_of('*'), name.size());
            regex += length == 1 ? "[^/]*" : ".*";
        } else if (name.front() == '?') {
            regex.append("[^/]").append(kRestOfCharacter);
        } else if (name.front() == '[') {
            if (!name.contains(']')) return badInput(R"(a [ is not closed; for the character, write '\[')");
            length = name.find(']') + 1;
            regex += TRY(regexOfSet(name.substr(0, length)));
        } else {
            length = name.front() == '\\' ? 2 : 1;
            regex += regexOfBytes(name.substr(length - 1, 1));
        }
        name.remove_prefix(length);
    }
    return regex;
}

Result<PathPattern::Anchor> anchorOf(std::string_view pattern) {
    if (pattern.starts_with('/') || pattern == "~" || pattern.starts_with("~/"))
        return PathPattern::Anchor::Root;
    if (pattern.starts_with("**") || pattern == "*") return PathPattern::Anchor::Anywhere;
    if (pattern.starts_with('~')) return badInput("~ stands only for your own home; write ~/ or a full path");
    if (pattern.starts_with('$')) return badInput("variables are not expanded; write ~/ or a full path");
    if (pattern.starts_with('!'))
        return badInput("a pattern cannot be negated; for a name that starts with !, put ./ before it");
    return PathPattern::Anchor::Workspace;
}

/// What follows `folder` in `path`: nothing, or a slash and more.
std::string_view after(std::string_view folder, std::string_view path) {
    if (path.size() == folder.size()) return {};
    return path.substr(folder == "/" ? 0 : folder.size());
}

} // namespace

Result<std::vector<std::string>> expandBraces(const std::string& pattern) {
    std::vector<std::string> spellings{pattern};
    for (std::size_t index = 0; index < spellings.size();) {
        const std::string text = spellings[index];
        const std::size_t open = findUnescaped(text, "{");
        if (open == kNowhere) {
            ++index;
            continue;
        }
        const std::size_t close = findUnescaped(text, "{}", open + 1);
        if (close == kNowhere || text[close] == '{' || findUnescaped(text, ",", open) > close)
            return open > 0 && text[open - 1] == '$'
                       ? badInput("variables are not expanded; write the value itself, or ~/ for your home")
                       : badInput(
                             R"(braces hold a plain list, as in {{a,b}}; for the character, write '\{{')");
        spellings.erase(spellings.begin() + static_cast<std::ptrdiff_t>(index));
        for (std::size_t start = open + 1; start <= close;) {
            const std::size_t end = findUnescaped(text, ",}", start);
            if (text[start] == ' ') return badInput("remove the spaces inside the braces");
            spellings.push_back(
                text.substr(0, open).append(text, start, end - start).append(text, close + 1));
            start = end + 1;
        }
        if (spellings.size() > kMaxSpellings)
            return badInput("its braces give more than {} patterns; use a wildcard", kMaxSpellings);
    }
    return spellings;
}

Result<Glob> Glob::compile(std::string_view pattern) {
    std::string regex;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool escapes = pattern[at] == '\\' && pattern.find_first_of("*?\\", at + 1) == at + 1;
        if (pattern[at] == '*')
            regex += ".*";
        else if (pattern[at] == '?')
            regex.append(".").append(kRestOfCharacter);
        else
            regex += regexOfBytes(pattern.substr(escapes ? ++at : at, 1));
    }
    Glob glob;
    glob.m_prefix = pattern.substr(0, findUnescaped(pattern, "*?"));
    glob.m_regex = TRY(compileRegex(regex));
    return glob;
}

bool Glob::matches(std::string_view text) const {
    return matchesWhole(*m_regex, text);
}

bool anyMatches(const std::vector<Glob>& globs, std::string_view text) {
    return std::ranges::any_of(globs, [&](const Glob& glob) { return glob.matches(text); });
}

Result<PathPattern> PathPattern::compile(std::string_view pattern, std::string_view userHome) {
    TRY(checkEscapes(pattern));
    PathPattern compiled = literal(std::string(pattern.starts_with('~') ? userHome : "/"));
    compiled.m_anchor = TRY(anchorOf(pattern));
    const bool namesOnlyStart = pattern.starts_with('~') || pattern == "*";
    std::vector<std::string> names = componentsOf(pattern.substr(namesOnlyStart ? 1 : 0));
    std::erase(names, ".");
    while (!names.empty() && names.back() == "**")
        names.pop_back();

    auto wild = names.begin();
    for (; wild != names.end() && findUnescaped(*wild, "*?[") == kNowhere; ++wild) {
        if (*wild == ".." && compiled.m_anchor == Anchor::Workspace)
            return badInput(R"(a relative pattern cannot have ".."; start it with / or ~/)");
        compiled.m_prefix = normalPath(withoutEscapes(*wild), compiled.m_prefix);
    }
    if (wild == names.end()) return compiled;

    std::string rest(kAnythingBelow);
    std::string folders;
    for (const std::string& name : std::ranges::subrange(wild, names.end()) | std::views::reverse) {
        const std::string regex = TRY(regexOfName(name));
        rest.insert(0, regex);
        if (name.contains("**"))
            folders = kAnythingBelow;
        else if (&name != &names.back())
            folders = fmt::format("(?:{}{})?", regex, folders);
    }
    compiled.m_rest = TRY(compileRegex(rest));
    compiled.m_folders = TRY(compileRegex(folders));
    return compiled;
}

PathPattern PathPattern::literal(std::string path) {
    return PathPattern().movedTo(std::move(path));
}

PathPattern PathPattern::movedTo(std::string prefix) const {
    PathPattern moved = *this;
    moved.m_prefix = std::move(prefix);
    if (m_anchor == Anchor::Workspace) moved.m_anchor = Anchor::Root;
    return moved;
}

bool PathPattern::covers(std::string_view path, std::string_view workspace) const {
    if (m_anchor == Anchor::Workspace) {
        if (!isWithin(path, workspace)) return false;
        path = path == workspace ? "/" : after(workspace, path);
    }
    return isWithin(path, m_prefix) && (!m_rest || matchesWhole(*m_rest, after(m_prefix, path)));
}

bool PathPattern::couldMatchBelow(std::string_view folder) const {
    return m_folders && isWithin(folder, m_prefix) && matchesWhole(*m_folders, after(m_prefix, folder));
}

} // namespace gatehouse::policy
