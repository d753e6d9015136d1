#include "broker/policy/pattern_reader.h"

#include "broker/protocol/endpoint.h"
#include "sandbox/os/files.h"

#include <algorithm>

namespace gatehouse::policy {
namespace {

constexpr std::size_t kMaxPatterns = 20'000;
constexpr std::size_t kMaxPatternBytes = 2 << 20;

bool hasOnly(std::string_view text, std::string_view allowed) {
    return !text.empty() && text.find_first_not_of(allowed) == std::string_view::npos;
}

Result<std::string> portPattern(const std::string& port) {
    if (const auto number = protocol::parsePort(port)) return std::to_string(*number);
    if (hasOnly(port, "0123456789*?")) return port;
    return badInput(R"(a port is a number, or a pattern such as "80??" or "*")");
}

Result<std::string> hostPartPattern(std::string host) {
    const bool isIpv6 = host.starts_with('[') && host.ends_with(']');
    const bool isWellFormed = isIpv6 ? hasOnly(host.substr(1, host.size() - 2), "0123456789abcdef:.*?")
                                     : hasOnly(host, "abcdefghijklmnopqrstuvwxyz0123456789.-_*?");
    if (!isWellFormed)
        return badInput(R"(write a host in ASCII and its port, as in "*.example.com:443" or "[::1]:80")");
    if (host.find_first_of("*?") != std::string::npos) return host;
    host = TRY(protocol::hostNamed(host));
    return host.contains(':') ? '[' + host + ']' : host;
}

Result<> checkIsOneHost(const std::string& written) {
    if (written.contains("://"))
        return badInput(R"(this is a URL; write only a host and its port, as in "example.com:443")");
    if (const std::size_t slash = written.find('/');
        slash != std::string::npos && Address::parse(written.substr(0, slash)))
        return badInput(R"(a range of addresses takes a wildcard, as in "10.*" or "[fd00:*]")");
    if (written.contains(',')) return badInput(R"(write a list, as in ["a.example.com", "b.example.com"])");
    if (written.starts_with('.')) return badInput(R"(for the names below it, write "*{}")", written);
    if (std::ranges::any_of(written, [](char byte) { return (byte & 0x80) != 0; }))
        return badInput("write a host in ASCII, and an international name in its xn-- form");
    return {};
}

/// A host without a port stands for each of its ports.
Result<std::string> hostPattern(std::string written) {
    TRY(checkIsOneHost(written));
    if (written.contains(':') && Address::parse(written)) written = '[' + written + ']';
    const bool hasPort = written.contains(':') && !written.ends_with(']');
    const std::string pattern = canonicalHost(hasPort ? written : written + ":*");
    const std::size_t colon = pattern.rfind(':');
    const std::string host = TRY(hostPartPattern(pattern.substr(0, colon)));
    if (pattern.contains('/')) return badInput(R"(write a host and its port, as in "example.com:443")");
    return host + ':' + TRY(portPattern(pattern.substr(colon + 1)));
}

Result<std::string> toolPattern(const std::string& name) {
    constexpr auto kTools = names("run_command", "read_output", "stop_process", "read_file", "write_file",
                                  "edit_file", "list_directory", "search_files", "fetch_url",
                                  "request_access", "submit_changes", "run_outside", "spawn_agent");
    if (name.contains("__") || name.contains('*') || name.contains('?') ||
        std::ranges::count(kTools, name) > 0)
        return name;
    return badInput("there is no such tool; {}", suggestion(name, kTools));
}

Result<Glob> globOf(const std::string& pattern, TextKind kind) {
    switch (kind) {
    case TextKind::Host: return Glob::compile(TRY(hostPattern(pattern)));
    case TextKind::Port: return Glob::compile(TRY(portPattern(pattern)));
    case TextKind::Tool: return Glob::compile(TRY(toolPattern(pattern)));
    case TextKind::Command:
    case TextKind::Call:
    case TextKind::Name: return Glob::compile(pattern);
    }
    std::unreachable();
}

/// People write a server and its tools as they know them, and a pattern that missed would deny nothing.
void addOfferedNames(std::vector<std::string>& spellings) {
    for (const std::string& written : std::vector(spellings)) {
        std::string offered = asToolName(written, "*?/");
        if (offered != written && !written.contains('\\') &&
            (written.contains("__") || written.contains('*')))
            spellings.push_back(std::move(offered));
    }
}

bool hasWildcard(std::string_view pattern) {
    return pattern.find_first_of("*?[{") != std::string_view::npos;
}

} // namespace

Result<std::vector<Glob>> globsOf(const std::string& pattern, TextKind kind) {
    std::vector<std::string> spellings = TRY(expandBraces(pattern));
    if (kind == TextKind::Tool || kind == TextKind::Call) addOfferedNames(spellings);
    std::vector<Glob> globs;
    globs.reserve(spellings.size());
    for (const std::string& spelling : spellings)
        globs.push_back(TRY(globOf(spelling, kind)));
    return globs;
}

Result<> PatternReader::spend(const Value& item, std::size_t patterns) {
    if (item.written.empty())
        return item.at.error(R"("{}" has an empty text; "*" matches anything)", item.key);
    m_patterns += patterns;
    m_bytes += patterns * item.written.size();
    if (m_patterns <= kMaxPatterns && m_bytes <= kMaxPatternBytes) return {};
    return item.at.error("the policy has more than {} patterns, or {} MiB of them; use wildcards",
                         kMaxPatterns, kMaxPatternBytes >> 20);
}

Result<std::vector<std::string>> PatternReader::spellingsOf(const Value& item) {
    const std::string text = TRY(item.text());
    for (const std::string_view space : {" ", "\t", "\n", "\u00a0"})
        if (text.starts_with(space) || text.ends_with(space))
            return item.at.error(R"({} "{}" starts or ends with a space; remove it)", item.key, text);
    std::vector<std::string> spellings;
    for (const std::string& form : accentForms(text))
        std::ranges::move(TRY(item.blame(expandBraces(form))), std::back_inserter(spellings));
    TRY(spend(item, spellings.size()));
    return spellings;
}

Result<std::vector<Glob>> PatternReader::globs(const Value& list, TextKind kind) {
    std::vector<Glob> found;
    for (const Value& item : list.list()) {
        // Braces and spaces are part of a command, and a port may be a bare number.
        const bool isPort = kind == TextKind::Port && item.kind == Value::Kind::Integer;
        std::vector<std::string> spellings;
        if (isPort || kind == TextKind::Command) {
            spellings = {isPort ? item.written : TRY(item.text())};
            TRY(spend(item, 1));
        } else {
            spellings = TRY(spellingsOf(item));
        }
        if (kind == TextKind::Tool || kind == TextKind::Call) addOfferedNames(spellings);
        for (const std::string& spelling : spellings)
            found.push_back(TRY(item.blame(globOf(spelling, kind))));
    }
    return found;
}

Result<std::vector<ValuePattern>> PatternReader::values(const Value& list, Decision decision) {
    using Type = ValuePattern::Type;
    std::vector<ValuePattern> found;
    for (const Value& item : list.list()) {
        if (item.kind == Value::Kind::Integer || item.kind == Value::Kind::Flag) {
            TRY(spend(item, 1));
            const Type type = item.kind == Value::Kind::Flag ? Type::Flag : Type::Number;
            found.push_back(TRY(item.blame(ValuePattern::compile(item.written, type, decision))));
            continue;
        }
        TRY(item.expect(Value::Kind::Text,
                        "a pattern in quotes, a whole number, true or false, or a list of those"));
        for (const std::string& spelling : TRY(spellingsOf(item)))
            found.push_back(TRY(item.blame(ValuePattern::compile(spelling, Type::Any, decision))));
    }
    return found;
}

Result<std::vector<PathMatch>> PatternReader::paths(const Value& list) {
    std::vector<PathMatch> found;
    for (const Value& item : list.list()) {
        for (const std::string& spelling : TRY(spellingsOf(item))) {
            const PathPattern pattern = TRY(item.blame(PathPattern::compile(spelling, m_userHome)));
            const bool isAbsolute = pattern.anchor() == PathPattern::Anchor::Root;
            const std::string spelledOut = isAbsolute && !hasWildcard(item.written) ? pattern.prefix() : "";
            found.push_back({pattern, spelledOut});
            if (!isAbsolute) continue;
            const std::string real = resolveLinks(pattern.prefix()).value_or(pattern.prefix());
            if (real != pattern.prefix()) found.push_back({pattern.movedTo(real), spelledOut});
        }
    }
    return found;
}

Result<std::vector<PathMatch>> PatternReader::workspaces(const Value& list) {
    std::vector<PathMatch> found;
    for (const Value& item : list.list()) {
        for (PathMatch& path : TRY(paths(item))) {
            if (path.pattern.anchor() == PathPattern::Anchor::Workspace)
                return item.at.error(R"({} "{}" is relative; start it with / or ~/)", item.key, item.written);
            found.push_back(std::move(path));
        }
    }
    return found;
}

Result<std::vector<std::string>> PatternReader::folders(const Value& list) {
    std::vector<std::string> found;
    for (const Value& item : list.list()) {
        for (const auto& [pattern, spelledOut] : TRY(workspaces(item))) {
            if (!pattern.isOneTree() || pattern.anchor() != PathPattern::Anchor::Root)
                return item.at.error(R"("{}" takes folders; for a pattern, write a rule that allows fs.read)",
                                     item.key);
            found.push_back(resolveLinks(pattern.prefix()).value_or(pattern.prefix()));
        }
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

} // namespace gatehouse::policy
