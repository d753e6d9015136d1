#include "broker/stage/rules.h"

#include "sandbox/os/paths.h"

namespace gatehouse::stage {

Result<Fd> Rules::RealFiles::open(const std::string& path) {
    return TRY(Tree::open("/")).openFile(relativeTo(path, "/"));
}

Rules::Rules(VisibleFiles& agentsFiles, const std::string& workspace,
             const std::vector<std::string>& gitFolders)
    : agents(agentsFiles, workspace, gitFolders), m_persons(m_realFiles, workspace, gitFolders) {}

std::string Rules::ignoredRoot(const Difference& difference) {
    const FileKind kind = difference.type();
    if (difference.after.kind == FileKind::Missing) return ignoredByEither(difference.path, kind);
    if (!difference.from.empty() && ignoredByEither(difference.from, kind).empty()) return {};
    return agents.ignoredRoot(difference.path, kind);
}

bool Rules::isIgnoredByBoth(const std::string& path, FileKind kind) {
    return !agents.ignoredRoot(path, kind).empty() && !m_persons.ignoredRoot(path, kind).empty();
}

std::string Rules::ignoredByEither(const std::string& path, FileKind kind) {
    std::string root = agents.ignoredRoot(path, kind);
    return root.empty() ? m_persons.ignoredRoot(path, kind) : root;
}

} // namespace gatehouse::stage
