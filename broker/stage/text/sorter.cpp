#include "broker/stage/text/sorter.h"

#include "broker/stage/text/ignores.h"
#include "broker/stage/text/risk_table.h"
#include "broker/stage/text/risks.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::stage {
namespace {

/// How many names lie above the workspace's own repository. Tools keep worktrees in places such as .git and
/// .claude, and a file is not special for that.
std::size_t depthAboveRepository(const text::Checkouts& checkouts, const std::string& workspace) {
    return text::namesIn(parentOf(checkouts.topAround(workspace))).size();
}

/// The start of a path, up to one of the names in it.
std::string upTo(const std::string& path, std::string_view name) {
    return {path.data(), name.end()};
}

} // namespace

struct Sorter::State {
    State(VisibleFiles& view, std::string workspaceFolder, std::vector<std::string> outside)
        : workspace(std::move(workspaceFolder)),
          gitFolders(std::move(outside)),
          ownDepth(depthAboveRepository(checkouts, workspace)),
          ignores(view, checkouts, workspace),
          risks(view, checkouts, workspace, gitFolders, ownDepth) {}

    /// The index of the name at which a path enters a git folder.
    std::optional<std::size_t> gitFolderIn(const std::string& path, text::Names names) const {
        for (std::size_t at = isWithin(path, workspace) ? ownDepth : 0; at < names.size(); ++at)
            if (text::equalsFolded(names[at], ".git")) return at;
        if (isWithin(path, workspace)) return std::nullopt;
        for (const std::string& folder : gitFolders)
            if (isWithin(path, folder)) return text::namesIn(folder).size() - 1;
        return std::nullopt;
    }

    std::string workspace;
    std::vector<std::string> gitFolders;
    text::Checkouts checkouts;
    std::size_t ownDepth;
    text::Ignores ignores;
    text::Risks risks;
};

Sorter::Sorter(VisibleFiles& view, std::string workspace, std::vector<std::string> gitFolders)
    : m_state(std::make_unique<State>(view, std::move(workspace), std::move(gitFolders))) {}

Sorter::~Sorter() = default;

bool Sorter::isRuleFile(std::string_view path) {
    constexpr std::string_view kRuleFiles[] = {".gitignore",      ".git",    "config",
                                               "config.worktree", "exclude", "index"};
    const std::vector<std::string_view> names = text::namesIn(path);
    if (names.empty()) return false;
    if (std::ranges::count(kRuleFiles, names.back()) > 0) return true;
    if (path.contains("/.git/")) return path.contains("/hooks");
    // It may be a link now, which makes its target risky.
    return !text::listedRisk(names, names.size() - std::min<std::size_t>(names.size(), 2)).empty() ||
           !text::listedRiskAhead(names).empty();
}

bool Sorter::isGitInternal(const std::string& path, FileKind kind) const {
    const std::vector<std::string_view> names = text::namesIn(path);
    const auto start = m_state->gitFolderIn(path, names);
    if (!start) return false;
    if (kind == FileKind::Folder || kind == FileKind::Special) return true;
    // Submodules and worktrees have their git folders inside this one.
    for (std::size_t at = *start + 1; at < names.size(); ++at) {
        const bool isSettings =
            at + 1 == names.size() && (names[at] == "config" || names[at] == "config.worktree");
        if (!isSettings && names[at] != "hooks") continue;
        const std::string folder = upTo(path, names[at - 1]);
        if (openNoLinks(folder, O_PATH | O_DIRECTORY) && text::isRealGitFolder(folder)) return false;
    }
    return true;
}

std::string Sorter::ignoredRoot(const std::string& path, FileKind kind) {
    if (m_state->gitFolderIn(path, text::namesIn(path))) return {};
    return m_state->ignores.rootOf(path, kind == FileKind::Folder);
}

std::string Sorter::riskOf(const std::string& path) {
    return m_state->risks.riskOf(path);
}

} // namespace gatehouse::stage
