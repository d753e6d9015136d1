#include "sandbox/host/git.h"
#include "sandbox/host/host.h"
#include "sandbox/host/layouts.h"
#include "sandbox/host/probe.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <set>

namespace gatehouse::sandbox {
namespace {

// Past this many paths, links to single programs are no longer followed: each costs every call a mount.
constexpr std::size_t kMaxLinkedPaths = 96;

// Folders in which many programs keep their data. Something inside one may be listed, never the whole.
constexpr std::string_view kSharedInHome =
    ".cache .cargo .claude .codex .config .docker .gem .gemini .gradle .local/share .local/state .m2 .npm "
    ".var/app snap";
constexpr std::string_view kSharedInSystem = "/home /media /mnt /opt /root /srv /tmp /var/lib /var/tmp";
// Nothing inside these is listed.
constexpr std::string_view kClosedInHome = ".aws .azure .gnupg .kube .password-store .ssh";

// /usr/bin is too large to scan at every start. These are its links that often lead to /opt.
constexpr std::string_view kOftenLinked = "cc cmake go java node python3";

class ToolchainList {
public:
    ToolchainList(const Environment& caller, const std::string& home, std::string workspace)
        : m_workspace(std::move(workspace)), m_system(systemPaths()), m_shared{home}, m_closed{"/etc"} {
        const auto real = [](const std::string& path) { return resolveLinks(path).value_or(path); };
        for (const std::string_view name : host::split(kSharedInHome, ' ')) {
            m_shared.push_back(joinPath(home, name));
            m_shared.push_back(real(m_shared.back()));
        }
        for (const std::string_view path : host::split(kSharedInSystem, ' '))
            m_shared.emplace_back(path);
        for (const char* name : {"CARGO_HOME", "CLAUDE_CONFIG_DIR", "CODEX_HOME", "XDG_CACHE_HOME",
                                 "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
            m_shared.push_back(real(host::pathVariable(caller, name, home)));
        for (const std::string_view name : host::split(kClosedInHome, ' '))
            m_closed.push_back(real(joinPath(home, name)));
    }

    /// A folder of programs, with the installation around it.
    void addPrograms(const std::string& folder) {
        const auto trail = usableTrail(folder);
        if (!trail || !S_ISDIR(trail->mode)) return;
        if (!addInstallation(trail->end) && !addReal(trail->end)) return;
        addLinks(*trail);
        if (!std::ranges::count(m_programFolders, trail->end)) m_programFolders.push_back(trail->end);
    }

    /// One file or folder, and nothing around it.
    void addPath(const std::string& path) {
        if (const auto trail = usableTrail(path); trail && addReal(trail->end)) addLinks(*trail);
    }

    /// What the links in those folders lead to, as pipx, uv and npm leave them.
    void addLinkedPrograms() {
        for (const std::string& folder : m_programFolders) {
            if (folder == "/usr/bin" || folder == "/usr/sbin" || folder.starts_with("/nix/")) continue;
            for (const std::string& path : host::entriesMatching(folder, "*"))
                if (leadsElsewhere(path)) addProgram(path);
        }
        for (const std::string_view name : host::split(kOftenLinked, ' '))
            addProgram(joinPath("/usr/bin", name));
    }

    bool hasProgram(std::string_view name) const {
        return std::ranges::any_of(m_programFolders, [&](const std::string& folder) {
            return host::exists(joinPath(folder, name));
        });
    }

    std::vector<std::string> paths() const { return {m_paths.begin(), m_paths.end()}; }

private:
    /// The workspace's contents are untrusted, so they never choose what is listed.
    std::optional<host::Trail> usableTrail(const std::string& path) const {
        auto trail = host::follow(path);
        if (trail && (trail->isSteeredFrom(m_workspace) || isWithin(trail->end, m_workspace))) trail.reset();
        return trail;
    }

    bool isListed(const std::string& path) const {
        const auto holds = [&](const std::string& folder) { return isWithin(path, folder); };
        return std::ranges::any_of(m_system, holds) || std::ranges::any_of(m_paths, holds);
    }

    bool mayList(const std::string& path) const {
        const auto isHeld = [&](const std::string& folder) { return isWithin(folder, path); };
        const auto overlaps = [&](const std::string& folder) {
            return isHeld(folder) || isWithin(path, folder);
        };
        return !host::isRuntimePath(path) && std::ranges::none_of(m_shared, isHeld) &&
               std::ranges::none_of(m_closed, overlaps);
    }

    /// Most links in a toolchain stay within it, which one system call shows.
    bool leadsElsewhere(const std::string& path) const {
        const auto target = readLink(AT_FDCWD, path);
        if (!target || !target->contains('/')) return false;
        const std::string next = normalPath(*target, parentOf(path));
        return !isListed(next) || readLink(AT_FDCWD, next).has_value();
    }

    bool addReal(const std::string& path) {
        if (isListed(path)) return true;
        if (!mayList(path)) return false;
        std::erase_if(m_paths, [&](const std::string& listed) { return isWithin(listed, path); });
        m_paths.insert(path);
        return true;
    }

    void addLinks(const host::Trail& trail) {
        // A link shows nothing by itself, so it may stand where a folder may not: /home -> var/home.
        for (const std::string& link : trail.links)
            if (!isListed(link) && !host::isRuntimePath(link)) m_paths.insert(link);
    }

    bool addInstallation(const std::string& folder) {
        if (isWithin(folder, "/usr")) return true;
        const auto [known, isNew] = m_installed.emplace(folder, false);
        if (!isNew) return known->second;
        const host::Installation installation = host::installationAround(folder);
        if (installation.root.empty() || !mayList(installation.root)) return false;
        for (const std::string& part : installation.parts)
            addPath(part);
        known->second = isListed(folder);
        // A virtual environment borrows the interpreter that made it.
        if (host::exists(joinPath(parentOf(folder), "pyvenv.cfg"))) addProgram(joinPath(folder, "python"));
        return known->second;
    }

    void addProgram(const std::string& path) {
        const auto trail = usableTrail(path);
        if (!trail || !S_ISREG(trail->mode) || !(trail->mode & S_IXUSR) || m_paths.size() >= kMaxLinkedPaths)
            return;
        if (addInstallation(parentOf(trail->end)) || addReal(trail->end)) addLinks(*trail);
    }

    std::string m_workspace;
    std::vector<std::string> m_system;
    std::vector<std::string> m_shared;
    std::vector<std::string> m_closed;
    std::vector<std::string> m_programFolders;
    std::map<std::string, bool> m_installed; ///< Whether each folder seen came with an installation.
    std::set<std::string> m_paths;
};

} // namespace

std::vector<std::string> toolchainPaths(const Environment& caller, const std::string& home,
                                        const std::string& workspace) {
    ToolchainList list(caller, home, workspace);
    const std::string searchPath = host::variable(caller, "PATH");
    for (const std::string_view entry : host::split(searchPath, ':')) {
        list.addPrograms(std::string(entry));
        // The scripts of `pip install --user` keep their packages beside them.
        if (normalPath(entry) != joinPath(home, ".local/bin")) continue;
        for (const std::string& packages : host::entriesMatching(joinPath(home, ".local/lib"), "python3*"))
            list.addPath(packages);
    }
    for (const char* name :
         {"JAVA_HOME", "MAVEN_HOME", "GRADLE_HOME", "GOROOT", "CUDA_HOME", "VIRTUAL_ENV", "CONDA_PREFIX"})
        if (const std::string root = host::pathVariable(caller, name); !root.empty())
            list.addPrograms(joinPath(root, "bin"));
    list.addLinkedPrograms();

    // What the launchers of version managers read to find the real program.
    const std::string rustup = host::pathVariable(caller, "RUSTUP_HOME", joinPath(home, ".rustup"));
    if (list.hasProgram("rustup") && host::exists(joinPath(rustup, "toolchains"))) list.addPath(rustup);
    if (list.hasProgram("asdf") || list.hasProgram("mise")) list.addPath(joinPath(home, ".tool-versions"));
    // A workspace's .venv links to one of these, and its links are not followed.
    if (list.hasProgram("uv")) {
        const std::string data = host::pathVariable(caller, "XDG_DATA_HOME", joinPath(home, ".local/share"));
        list.addPath(host::pathVariable(caller, "UV_PYTHON_INSTALL_DIR", joinPath(data, "uv/python")));
    }
    // Git finds the repository of a worktree's subfolder through a file above the workspace.
    if (const auto repository = host::repositoryOf(workspace, home);
        repository && !repository->pointer.empty())
        list.addPath(repository->pointer);
    return list.paths();
}

} // namespace gatehouse::sandbox
