#include "sandbox/host/probe.h"
#include "sandbox/host/settings.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::sandbox::host {
namespace {

constexpr std::string_view kNpmKeys =
    "registry @*:registry save save-exact save-prefix package-lock legacy-peer-deps strict-peer-deps "
    "engine-strict ignore-scripts audit audit-level fund progress loglevel update-notifier prefer-offline "
    "before min-release-age init-author-name init-author-email init-license init-version fetch-retries "
    "fetch-retry-*";

constexpr std::string_view kPipKeys =
    "index-url extra-index-url no-index timeout default-timeout retries require-virtualenv require-hashes "
    "only-binary no-binary prefer-binary disable-pip-version-check progress-bar break-system-packages";

struct Assignment {
    std::string key;
    std::string value;
};

Assignment assignmentIn(std::string_view line, std::string_view signs) {
    const std::size_t sign = line.find_first_of(signs);
    if (sign == std::string_view::npos) return {};
    std::string_view value = trimmed(line.substr(sign + 1));
    if (value.size() > 1 && (value.front() == '"' || value.front() == '\'') && value.back() == value.front())
        value = value.substr(1, value.size() - 2);
    return {std::string(trimmed(line.substr(0, sign))), std::string(value)};
}

using IniSections = std::map<std::string, std::map<std::string, std::string>>;

/// Reads a file as Python's configparser does: an indented line continues the value above it.
void readPipFile(const std::string& path, IniSections& sections) {
    const std::string text = settingsText(path);
    std::string section = "global";
    std::string* continued = nullptr;
    std::size_t keyIndent = std::string_view::npos;
    for (const std::string_view raw : split(text, '\n')) {
        const std::string_view line = trimmed(raw);
        if (line.empty() || line.starts_with('#') || line.starts_with(';')) continue;
        const std::size_t indent = raw.find_first_not_of(" \t");
        if (indent > keyIndent) {
            if (continued) continued->append(" ").append(line);
        } else if (line.starts_with('[')) {
            section = line.substr(1, line.find(']') - 1);
            keyIndent = std::string_view::npos;
        } else {
            Assignment assignment = assignmentIn(line, "=:");
            std::ranges::replace(assignment.key, '_', '-');
            continued = matchesAny(assignment.key, kPipKeys) ? &sections[section][assignment.key] : nullptr;
            if (continued) *continued = assignment.value;
            keyIndent = indent;
        }
    }
}

} // namespace

std::string npmSettings(const SettingsSource& source) {
    const std::string users =
        pathVariable(source.caller, "NPM_CONFIG_USERCONFIG", joinPath(source.home, ".npmrc"));
    const std::string text = settingsText("/etc/npmrc") + '\n' + settingsText(users);
    // npm tries again after any failure, a refusal too, and would wait 70 s in all.
    std::map<std::string, std::string> kept{{"fetch-retry-mintimeout", "500"},
                                            {"fetch-retry-maxtimeout", "2000"}};
    kept["update-notifier"] = "false"; // or even `npm test` would ask for the registry
    for (const std::string_view line : split(text, '\n')) {
        // Secrets go first: a "#" in a password would cut off the "@" that gives it away.
        const std::string clean = withoutUrlSecrets(line);
        const auto [key, value] = assignmentIn(clean.substr(0, clean.find_first_of(";#")), "=");
        // npm stops at a ${VARIABLE} that is not set, and the sandbox has few.
        if (matchesAny(key, kNpmKeys) && !value.contains("${")) kept[key] = value;
    }
    std::string settings;
    for (const auto& [key, value] : kept)
        settings += fmt::format("{}={}\n", key, value);
    return settings;
}

std::string pipSettings(const SettingsSource& source) {
    IniSections sections;
    for (const std::string& path :
         {std::string("/etc/xdg/pip/pip.conf"), std::string("/etc/pip.conf"),
          joinPath(source.home, ".pip/pip.conf"), joinPath(source.configHome, "pip/pip.conf"),
          pathVariable(source.caller, "PIP_CONFIG_FILE")})
        readPipFile(path, sections);
    std::string settings;
    for (const auto& [section, values] : sections) {
        settings += fmt::format("[{}]\n", section);
        for (const auto& [key, value] : values)
            settings += fmt::format("{} = {}\n", key, withoutUrlSecrets(trimmed(value)));
    }
    return settings;
}

} // namespace gatehouse::sandbox::host
