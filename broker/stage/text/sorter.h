#pragma once

#include "broker/stage/staged_view.h"

#include <memory>

namespace gatehouse::stage {

/// Tells which of a workspace's paths need more than a plain yes. Paths are absolute. It remembers what it
/// has read, so make a new one when isRuleFile() holds for a path that changed, on either side.
class Sorter {
public:
    /// It borrows the view. `gitFolders` lie outside the workspace.
    Sorter(VisibleFiles& view, std::string workspace, std::vector<std::string> gitFolders);
    ~Sorter();

    /// Such as .gitignore, and a git folder's config and index.
    static bool isRuleFile(std::string_view path);

    /// In a git folder, and not among its hooks and settings: such a file is never listed or applied.
    bool isGitInternal(const std::string& path, FileKind kind) const;

    /// The outermost ignored folder around a path that git ignores, or else the path itself. Empty if it is
    /// not ignored. The rules are those that the agent sees; what the real repository tracks is never
    /// ignored.
    std::string ignoredRoot(const std::string& path, FileKind kind);

    /// A sentence on how writing this would run code outside the sandbox unasked, or nothing.
    std::string riskOf(const std::string& path);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace gatehouse::stage
