#include "sandbox/host/git.h"
#include "sandbox/host/probe.h"
#include "sandbox/host/settings.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <cctype>

namespace gatehouse::sandbox::host {
namespace {

// As git prints them: lower case. Nothing here signs, authenticates or names a program outside /usr.
constexpr std::string_view kGitKeys =
    "user.name user.email user.useconfigonly author.name author.email committer.name committer.email "
    "init.defaultbranch alias.* advice.* color.* column.* i18n.* status.* rerere.* rebase.* filter.lfs.* "
    "core.autocrlf core.eol core.safecrlf core.whitespace core.quotepath core.abbrev core.commentchar "
    "pull.rebase pull.ff push.default push.autosetupremote push.followtags fetch.prune merge.ff "
    "merge.conflictstyle merge.log diff.algorithm diff.renames diff.colormoved diff.context "
    "diff.mnemonicprefix diff.noprefix diff.submodule branch.sort branch.autosetuprebase tag.sort "
    "commit.verbose commit.cleanup log.date log.decorate log.follow format.pretty format.signoff pretty.* "
    "grep.linenumber grep.patterntype submodule.recurse apply.whitespace";

// An alias is a shell line, and people paste tokens into those.
constexpr std::string_view kSecretWords =
    "*token* *passw* *secret* *authorization* *bearer* *credential* *api?key* *apikey* *extraheader* *curl* "
    "*wget* *ghp_* *github_pat_* *glpat-*";

struct GitSetting {
    std::string key;
    std::string value;
};

/// The system's and the user's settings, with the includes that apply in the workspace.
std::vector<GitSetting> usersGitSettings(const SettingsSource& source) {
    Environment environment{{"HOME", source.home}, {"XDG_CONFIG_HOME", source.configHome}};
    for (const char* name : {"GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM"})
        if (const std::string file = pathVariable(source.caller, name); !file.empty())
            environment[name] = file;
    if (source.caller.contains("GIT_CONFIG_NOSYSTEM"))
        environment["GIT_CONFIG_NOSYSTEM"] = variable(source.caller, "GIT_CONFIG_NOSYSTEM");

    const std::vector<std::string> arguments{"--list", "--null", "--show-scope"};
    auto listing = askGitConfig(arguments, environment, source.workspace);
    // A broken repository must not cost the user their identity.
    if (!listing) listing = askGitConfig(arguments, environment, "/");
    if (!listing) return {};

    std::vector<GitSetting> settings;
    const std::vector<std::string_view> fields = split(*listing, '\0');
    for (std::size_t at = 0; at + 1 < fields.size(); at += 2) {
        // The repository's own settings are untrusted, and could include any file of the user's.
        if (fields[at] != "system" && fields[at] != "global") continue;
        const std::string_view entry = fields[at + 1];
        const std::size_t end = entry.find('\n');
        settings.push_back({std::string(entry.substr(0, end)),
                            std::string(end == std::string_view::npos ? "true" : entry.substr(end + 1))});
    }
    return settings;
}

bool isHarmless(const GitSetting& setting) {
    if (!matchesAny(setting.key, kGitKeys) || withoutUrlSecrets(setting.value) != setting.value) return false;
    if (!setting.key.starts_with("alias.")) return true;
    std::string lower = setting.value;
    std::ranges::transform(lower, lower.begin(), [](unsigned char byte) { return std::tolower(byte); });
    return !matchesAny(lower, kSecretWords);
}

std::string gitQuoted(std::string_view text) {
    std::string quoted = "\"";
    for (const char byte : text) {
        if (byte == '"' || byte == '\\' || byte == '\n') quoted += '\\';
        quoted += byte == '\n' ? 'n' : byte;
    }
    return quoted + '"';
}

std::string gitEntry(std::string_view key, std::string_view value) {
    const std::size_t first = key.find('.');
    const std::size_t last = key.rfind('.');
    const std::string subsection =
        first == last ? "" : " " + gitQuoted(key.substr(first + 1, last - first - 1));
    return fmt::format("[{}{}]\n\t{} = {}\n", key.substr(0, first), subsection, key.substr(last + 1),
                       gitQuoted(value));
}

} // namespace

GeneratedFiles gitSettings(const SettingsSource& source) {
    const std::vector<GitSetting> settings = usersGitSettings(source);
    // Owners look different through a user namespace, and a hook can do nothing that the agent cannot.
    std::string config = gitEntry("safe.directory", "*");
    // With no terminal an editor would wait until the call times out, so the message stays as git wrote it.
    config += gitEntry("core.editor", "test ! -t 0 || ${VISUAL:-${EDITOR:-vi}}");
    for (const GitSetting& setting : settings)
        if (isHarmless(setting)) config += gitEntry(setting.key, setting.value);

    GeneratedFiles files;
    for (const auto& [key, name] :
         {std::pair("core.excludesfile", "ignore"), std::pair("core.attributesfile", "attributes")}) {
        std::string path = fmt::format("{}/git/{}", source.configHome, name);
        for (const GitSetting& setting : settings)
            if (setting.key == key) path = expandHome(setting.value, source.home);
        const auto trail = follow(path);
        if (!trail || trail->isSteeredFrom(source.workspace)) continue;
        const std::string copy = fmt::format("/etc/git/{}", name);
        files[copy] = settingsText(trail->end);
        config += gitEntry(key, copy);
    }
    files["/etc/gitconfig"] = config;
    return files;
}

} // namespace gatehouse::sandbox::host
