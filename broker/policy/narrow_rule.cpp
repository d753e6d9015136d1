#include "broker/policy/narrow_rule.h"

#include "broker/protocol/endpoint.h"
#include "broker/protocol/text.h"
#include "sandbox/os/paths.h"

#include <utf8proc.h>

#include <algorithm>

namespace gatehouse::policy {
namespace {

using Pattern = std::optional<std::string>;

/// The reader's limit on one string.
constexpr std::size_t kLongestPattern = 4096;

std::string withBackslashes(std::string_view text, std::string_view before) {
    std::string escaped;
    for (const char byte : text) {
        if (before.contains(byte)) escaped += '\\';
        escaped += byte;
    }
    return escaped;
}

Pattern ifReadable(std::string pattern) {
    if (pattern.empty() || pattern.size() > kLongestPattern || pattern.contains('\0') ||
        !protocol::isUtf8(pattern))
        return std::nullopt;
    return pattern;
}

/// The reader takes one there for a slip of the hand.
bool hasSpaceAtAnEnd(std::string_view text) {
    return std::ranges::any_of(names(" ", "\t", "\n", "\u00a0"), [&](std::string_view space) {
        return text.starts_with(space) || text.ends_with(space);
    });
}

std::string withTilde(const std::string& path, std::string_view userHome) {
    const bool isAtHome = userHome.size() > 1 && isWithin(path, userHome);
    return isAtHome ? '~' + path.substr(userHome.size()) : path;
}

Pattern patternOfPath(const std::string& path, std::string_view userHome) {
    if (path == "/" || normalPath(path) != path) return std::nullopt;
    return ifReadable(withBackslashes(withTilde(path, userHome), R"(*?[]{}\)") +
                      (hasSpaceAtAnEnd(path) ? "/" : ""));
}

Pattern patternOfText(std::string_view text) {
    return ifReadable(withBackslashes(text, R"(*?\)"));
}

/// Braces in a name cannot be escaped.
Pattern patternOfName(std::string_view name) {
    return name.contains('{') || hasSpaceAtAnEnd(name) ? std::nullopt : patternOfText(name);
}

/// Nor can anything in a host.
Pattern patternOfHost(std::string_view target) {
    const auto endpoint = protocol::Endpoint::parse(target);
    if (!endpoint ||
        endpoint->host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_:") != std::string::npos)
        return std::nullopt;
    return endpoint->text();
}

bool matchesPaths(Capability capability) {
    return targetIsPath(capability) || capability == Capability::ChangesApply;
}

Pattern patternOfTarget(Capability capability, const std::string& target, std::string_view userHome) {
    if (matchesPaths(capability)) return patternOfPath(target, userHome);
    if (targetIsCommand(capability)) return patternOfText(target);
    if (capability == Capability::NetConnect) return patternOfHost(target);
    if (capability == Capability::NetListen && !protocol::parsePort(target)) return std::nullopt;
    // The reader also tries such a name as it would be offered, which may be another tool's.
    if (capability == Capability::ToolCall && target.find_first_of("*?") != std::string::npos)
        return std::nullopt;
    return patternOfName(target);
}

PathMatch exactly(const std::string& path, std::string_view userHome) {
    // A pattern with these does not count as naming a credential store, even if they are escaped.
    const bool isSpelledOut = withTilde(path, userHome).find_first_of("*?[{") == std::string::npos;
    return {PathPattern::literal(path), isSpelledOut ? path : ""};
}

} // namespace

std::optional<NarrowRule> narrowRule(const Subject& subject, Capability capability, const std::string& target,
                                     Decision decision, std::string_view userHome) {
    NarrowRule narrow{.rule = {.capability = capability, .decision = decision}};
    const auto write = [&](std::string_view key, const Pattern& pattern) {
        if (pattern) narrow.lines.push_back(fmt::format("{} = {}", key, tomlString(*pattern)));
        return pattern.has_value();
    };
    const auto writeGlob = [&](std::string_view key, const Pattern& pattern, std::vector<Glob>& globs) {
        if (!write(key, pattern)) return false;
        const auto glob = Glob::compile(*pattern);
        if (glob) globs.push_back(*glob);
        return glob.has_value();
    };
    Rule& rule = narrow.rule;
    if (!writeGlob("agent", patternOfName(subject.agent), rule.agents)) return std::nullopt;
    if (!subject.server.empty() && !writeGlob("server", patternOfName(subject.server), rule.servers))
        return std::nullopt;
    if (!write("workspace", patternOfPath(subject.workspace, userHome))) return std::nullopt;
    rule.workspaces.push_back(exactly(subject.workspace, userHome));
    write("capability", std::string(nameOf(capability)));
    const Pattern match = patternOfTarget(capability, target, userHome);
    if (matchesPaths(capability) ? !write("match", match) : !writeGlob("match", match, rule.texts))
        return std::nullopt;
    if (matchesPaths(capability)) rule.paths.push_back(exactly(target, userHome));
    write("decision", std::string(nameOf(decision)));
    return narrow;
}

std::string tomlString(std::string_view text) {
    std::string quoted = "\"";
    while (!text.empty()) {
        utf8proc_int32_t code = 0;
        const auto length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
        const std::string_view character = text.substr(0, length > 0 ? static_cast<std::size_t>(length) : 1);
        text.remove_prefix(character.size());
        if (protocol::printable(character) == character)
            quoted += withBackslashes(character, R"("\)");
        else if (code == '\n')
            quoted += "\\n";
        else
            quoted += code > 0xffff ? fmt::format("\\U{:08x}", code) : fmt::format("\\u{:04x}", code);
    }
    return quoted + '"';
}

std::string tomlKey(std::string_view name) {
    constexpr std::string_view kBare = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";
    const bool isBare = !name.empty() && name.find_first_not_of(kBare) == std::string_view::npos;
    return isBare ? std::string(name) : tomlString(protocol::toUtf8(name));
}

} // namespace gatehouse::policy
