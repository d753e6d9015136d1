#include "broker/protocol/home.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "sandbox/os/user.h"

#include <algorithm>
#include <cstdlib>

namespace gatehouse::protocol {
namespace {

std::string realPath(const std::string& path) {
    const std::string normal = normalPath(path, readLink(AT_FDCWD, "/proc/self/cwd").value_or("/"));
    return resolveLinks(normal).value_or(normal);
}

/// The XDG specification says to ignore a value that is not an absolute path.
std::string absoluteVariable(const char* name, const std::string& otherwise) {
    const char* value = std::getenv(name);
    return value && *value == '/' ? value : otherwise;
}

std::string installPrefix() {
    const std::string folder = parentOf(readLink(AT_FDCWD, "/proc/self/exe").value_or("/usr/bin/gatehouse"));
    return parentOf(folder.ends_with("/libexec/gatehouse") ? parentOf(folder) : folder);
}

} // namespace

std::string accountHome() {
    const auto user = lookUpOwnUser();
    return user ? user->home : "/nonexistent";
}

std::string userHome() {
    const std::string named = absoluteVariable("HOME", "");
    return realPath(named.empty() ? accountHome() : named);
}

Home Home::userDefault() {
    const std::string home = userHome();
    return {.state = realPath(absoluteVariable("XDG_STATE_HOME", home + "/.local/state") + "/gatehouse"),
            .config = realPath(absoluteVariable("XDG_CONFIG_HOME", home + "/.config") + "/gatehouse")};
}

Home Home::locate(const std::optional<std::string>& folder) {
    const char* variable = std::getenv("GATEHOUSE_HOME");
    const std::string named = folder.value_or(variable ? variable : "");
    if (named.empty()) return userDefault();
    // Client configs pass arguments without a shell, so "~" arrives unexpanded.
    const std::string real = realPath(expandHome(named, userHome()));
    return {.state = real, .config = real, .chosen = true};
}

std::string Home::policyFile() const {
    return joinPath(config, "policy.toml");
}

std::string Home::logFile() const {
    return inState("audit.db");
}

std::string Home::socket(Door door) const {
    return inState(door == Door::Agent ? "agent.sock" : "control.sock");
}

std::string Home::inState(std::string_view name) const {
    return joinPath(state, name);
}

std::vector<std::string> Home::ownFolders() const {
    const Home standard = userDefault();
    std::vector<std::string> folders{state, config, standard.state, standard.config, parentOf(adminPolicy)};
    // A client may start us with fewer variables than the user's desktop has.
    for (const std::string& home : {userHome(), accountHome()}) {
        folders.push_back(realPath(home + "/.local/state/gatehouse"));
        folders.push_back(realPath(home + "/.config/gatehouse"));
    }
    // A policy that is a link into a dotfiles repository is ours too.
    for (const std::string& file : {policyFile(), standard.policyFile(), adminPolicy})
        if (const std::string real = realPath(file); real != file) folders.push_back(real);
    std::ranges::sort(folders);
    folders.erase(std::ranges::unique(folders).begin(), folders.end());
    return folders;
}

std::vector<std::string> Home::arguments() const {
    if (!chosen) return {};
    return {"--home", state};
}

Result<> Home::prepare() const {
    TRY(makePrivateFolders(state));
    const Fd folder = TRY(openFile(state, O_RDONLY | O_DIRECTORY));
    const struct stat status = TRY(statusOf(folder));
    if (status.st_uid != ::geteuid())
        return badInput("{} belongs to another user; choose a folder of your own with --home", state);
    if ((status.st_mode & (S_IRWXG | S_IRWXO)) == 0) return {};
    if (status.st_mode & S_ISVTX)
        return badInput("{} is a shared folder; give --home a folder inside it", state);
    return check(::fchmod(folder.get(), S_IRWXU), "make private", state);
}

std::string programPath(Program program) {
    static const std::string kPrefix = installPrefix();
    switch (program) {
    case Program::CommandLine: return joinPath(kPrefix, "bin/gatehouse");
    case Program::Console: return joinPath(kPrefix, "bin/gatehouse-console");
    case Program::Admin: return joinPath(kPrefix, "libexec/gatehouse/gatehouse-admin");
    case Program::Broker: return joinPath(kPrefix, "libexec/gatehouse/gatehouse-broker");
    case Program::Worker: return joinPath(kPrefix, "libexec/gatehouse/gatehouse-worker");
    case Program::Files: return joinPath(kPrefix, "libexec/gatehouse/gatehouse-files");
    case Program::Guest: return joinPath(kPrefix, "libexec/gatehouse/gatehouse-guest");
    case Program::Keyring: return joinPath(kPrefix, "libexec/gatehouse/gatehouse-keyring");
    }
    std::unreachable();
}

} // namespace gatehouse::protocol
