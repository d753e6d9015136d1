#include "broker/clients/setup/readables.h"

#include "broker/policy/credential_stores.h"
#include "sandbox/host/host.h"
#include "sandbox/host/layouts.h"
#include "sandbox/host/probe.h"
#include "sandbox/os/paths.h"

#include <sys/stat.h>

#include <algorithm>

namespace gatehouse::setup {
namespace {

constexpr std::string_view kProjectMarks =
    "package.json pyproject.toml setup.py requirements.txt deno.json Gemfile";

/// A script that lies in one of these does not get its neighbours.
constexpr std::string_view kCrowdedFolders = "Desktop Documents Downloads tmp opt srv mnt media";

std::string projectAround(const std::string& file) {
    std::string folder = parentOf(file);
    for (int levels = 0; levels < 4 && folder.size() > 1; ++levels, folder = parentOf(folder))
        if (!sandbox::host::entriesMatching(folder, kProjectMarks).empty()) return folder;
    return {};
}

/// Such as ~/code, or a client's folder, whose settings hold other servers' credentials.
bool holdsOthersThings(const std::string& folder) {
    if (!sandbox::host::entriesMatching(folder, "mcp.json .mcp.json").empty()) return true;
    return std::ranges::any_of(sandbox::host::entriesMatching(folder, "*"), [](const std::string& inner) {
        return sandbox::host::exists(joinPath(inner, ".git")) ||
               !sandbox::host::entriesMatching(inner, kProjectMarks).empty();
    });
}

} // namespace

Readables::Readables(const protocol::Home& home)
    : m_home(protocol::userHome()), m_closed(policy::credentialStores()), m_system(sandbox::systemPaths()) {
    std::ranges::move(home.ownFolders(), std::back_inserter(m_closed));
}

Result<std::string> Readables::addCode(const std::string& path) {
    const auto trail = sandbox::host::follow(path);
    if (!trail) return refuse("{} does not exist", path);
    TRY(checkGivable(trail->end));
    addSurroundings(trail->end);
    // A virtual environment's interpreter is a link, and must be started by that name.
    const std::string environment = parentOf(parentOf(path));
    if (sandbox::host::exists(joinPath(environment, "pyvenv.cfg"))) {
        if (const auto python = sandbox::host::follow(joinPath(environment, "bin/python")))
            addSurroundings(python->end);
        addSurroundings(joinPath(TRY(addData(environment)), "pyvenv.cfg"));
    }
    return addData(path);
}

Result<std::string> Readables::addData(const std::string& path) {
    const auto trail = sandbox::host::follow(path);
    // The sandbox has a /tmp and a /dev of its own.
    if (!trail || trail->end == "/tmp" || S_ISCHR(trail->mode)) return path;
    if (S_ISSOCK(trail->mode) || sandbox::host::isRuntimePath(trail->end))
        return refuse("it needs {}, which no sandbox can have", path);
    TRY(checkGivable(trail->end));
    if (!covers(trail->end)) m_paths.insert(trail->end);
    const bool linksAreSeen =
        std::ranges::all_of(trail->links, [&](const std::string& link) { return covers(link); });
    return linksAreSeen ? path : trail->end;
}

std::vector<std::string> Readables::paths() const {
    std::vector<std::string> outermost;
    for (const std::string& path : m_paths)
        if (!covers(parentOf(path))) outermost.push_back(path);
    return outermost;
}

Result<> Readables::checkGivable(const std::string& real) const {
    if (isWithin(m_home, real))
        return refuse(
            "it is given {}, and no server gets your whole home folder; name the folders that it needs",
            real);
    for (const std::string& closed : m_closed)
        if (isWithin(real, closed) || isWithin(closed, real))
            return refuse("it needs {}, where credentials are kept", real);
    return {};
}

void Readables::addSurroundings(const std::string& file) {
    if (covers(file) && !m_paths.contains(parentOf(file))) return;
    const std::string folder = parentOf(file);
    const std::vector<std::vector<std::string>> choices{sandbox::host::installationAround(folder).parts,
                                                        {projectAround(file)},
                                                        {holdsOthersThings(folder) ? file : folder},
                                                        {file}};
    const auto isFit = [&](const std::string& path) {
        return !path.empty() && !sandbox::host::matchesAny(baseName(path), kCrowdedFolders) &&
               checkGivable(path);
    };
    for (const std::vector<std::string>& choice : choices)
        if (!choice.empty() && std::ranges::all_of(choice, isFit))
            return m_paths.insert(choice.begin(), choice.end());
}

bool Readables::covers(const std::string& path) const {
    const auto holds = [&](const std::string& folder) { return isWithin(path, folder); };
    return std::ranges::any_of(m_system, holds) || std::ranges::any_of(m_paths, holds);
}

} // namespace gatehouse::setup
