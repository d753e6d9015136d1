#include "sandbox/host/layouts.h"

#include "sandbox/host/probe.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::sandbox::host {
namespace {

/// A version or package manager's folder, known by all of its `marks`.
struct Manager {
    std::string_view marks;
    std::string_view parts; ///< Empty for the whole folder.
};
constexpr Manager kManagers[] = {
    {"shims versions", ""}, // pyenv, rbenv, nodenv, goenv
    {"shims installs", ""}, // asdf, mise
    {"bin/volta-shim", "bin tools layout.v*"},
    {"Cellar opt",
     "bin sbin lib include share opt Cellar Homebrew Library"}, // etc and var hold servers' data
};

// Any one of these beside bin/ makes a self-contained prefix.
constexpr std::string_view kPrefixMarks =
    "pyvenv.cfg conda-meta bin/python3 include/node lib/node_modules lib/libjava.so jre/lib bin/m2.conf "
    "bin/gradle pkg/tool lib/rustlib lib/gcc lib/clang bin/ctest nvvm lib/ruby lib/perl5";

// A prefix that holds one of these has settings or a project in it, and gives only its usual parts.
constexpr std::string_view kPrivateMarks =
    ".git .env .netrc .npmrc etc/npmrc pip.conf .condarc condarc .mambarc conda-meta/state conf/settings.xml";
constexpr std::string_view kUsualParts =
    "bin condabin sbin lib lib64 libexec include share ssl boot pkg *-linux-gnu pyvenv.cfg";

std::size_t marksIn(const std::string& folder, std::string_view marks) {
    return std::ranges::count_if(split(marks, ' '),
                                 [&](std::string_view mark) { return exists(joinPath(folder, mark)); });
}

/// The start of `path` up to the first folders that are named like `names`, or empty.
std::string upTo(const std::string& path, std::string_view names) {
    const std::size_t at = (path + "/").find(fmt::format("/{}/", names));
    return at == std::string::npos ? std::string() : path.substr(0, at + 1 + names.size());
}

/// A folder of packages that refer to each other, or of so many that one mount should serve them all.
std::string storeAround(const std::string& folder) {
    for (const char* store : {"nix/store", "gnu/store", "pipx/venvs", "uv/tools", "uv/python",
                              ".claude/local", ".codex/packages"})
        if (std::string root = upTo(folder, store); !root.empty()) return root;
    return {};
}

bool isPrefix(const std::string& folder) {
    // SDKMAN, asdf and mise keep each version of a tool in SHELF/TOOL/VERSION.
    const std::string shelf = parentOf(parentOf(folder));
    if (matchesAny(shelf, "*sdkman/candidates *asdf/installs *mise/installs")) return true;
    return marksIn(folder, kPrefixMarks) > 0;
}

} // namespace

Installation installationAround(const std::string& folder) {
    if (const std::string store = storeAround(folder); !store.empty()) return {store, {store}};

    const std::string root = parentOf(folder);
    if (matchesAny(baseName(folder), "bin sbin shims condabin")) {
        for (const auto& [marks, parts] : kManagers)
            if (marksIn(root, marks) == split(marks, ' ').size())
                return {root, parts.empty() ? std::vector{root} : entriesMatching(root, parts)};
        if (isPrefix(root))
            return {root, marksIn(root, kPrivateMarks) > 0 ? entriesMatching(root, kUsualParts)
                                                           : std::vector{root}};
    }
    if (const std::string modules = upTo(folder, "node_modules"); !modules.empty())
        return {modules, {modules}};
    return {};
}

} // namespace gatehouse::sandbox::host
