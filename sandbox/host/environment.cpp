#include "sandbox/host/host.h"
#include "sandbox/host/probe.h"
#include "sandbox/host/variables.h"

#include <algorithm>

namespace gatehouse::sandbox {
namespace {

constexpr std::string_view kDefaultSearchPath = "/usr/local/bin:/usr/bin:/bin";

/// The caller's PATH. An entry reached through /run, as fnm's and NixOS's are, becomes its real folder.
std::string searchPathOf(const Environment& caller) {
    const std::string given = host::variable(caller, "PATH");
    std::string path;
    for (const std::string_view entry : host::split(given, ':')) {
        const auto trail = host::follow(std::string(entry));
        const bool detours = trail && std::ranges::any_of(trail->links, host::isRuntimePath);
        if (!entry.empty()) path.append(path.empty() ? "" : ":").append(detours ? trail->end : entry);
    }
    return path.empty() ? std::string(kDefaultSearchPath) : path;
}

} // namespace

Environment sandboxEnvironment(const Environment& caller, const std::vector<std::string>& alsoPassed,
                               const Account& account) {
    Environment environment{
        // Tools built for another prefix would look for toolSettings() there.
        {"GIT_CONFIG_SYSTEM", "/etc/gitconfig"},
        {"NPM_CONFIG_GLOBALCONFIG", "/etc/npmrc"},
        // mise asks before it reads a project's file, which can do nothing here that the agent cannot.
        {"MISE_TRUSTED_CONFIG_PATHS", "/"},
        // Otherwise `git status` stages a copy of the index, which goes stale when the person commits.
        {"GIT_OPTIONAL_LOCKS", "0"},
        // The workspace is a mount, at whose edge git would stop looking for the repository above it.
        {"GIT_DISCOVERY_ACROSS_FILESYSTEM", "1"},
    };
    const auto pass = [&](const std::string& name) {
        const auto found = caller.find(name);
        if (found != caller.end() && !name.starts_with("GATEHOUSE_")) environment[name] = found->second;
    };
    for (const std::string_view name : host::split(kHarmlessVariables, ' '))
        pass(std::string(name));
    std::ranges::for_each(alsoPassed, pass);

    environment["PATH"] = searchPathOf(caller);
    environment["HOME"] = account.home;
    environment["USER"] = account.name;
    environment["LOGNAME"] = account.name;
    environment["SHELL"] = "/bin/bash";
    environment["GATEHOUSE_SANDBOX"] = "1";
    return environment;
}

} // namespace gatehouse::sandbox
