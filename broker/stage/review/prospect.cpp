#include "broker/stage/review/prospect.h"

#include "broker/stage/text/patch.h"
#include "sandbox/os/paths.h"

namespace gatehouse::stage {
namespace {

FileState withoutSpecial(const FileState& state) {
    return state.kind == FileKind::Special ? FileState{} : state;
}

std::string conflictOf(const FileState& base, const FileState& real, const FileState& staged) {
    if (real.kind == FileKind::Missing) return "You deleted it, and the agent changed it.";
    if (staged.kind == FileKind::Missing) return "You changed it, and the agent deleted it.";
    if (base.kind == FileKind::Missing) return "You and the agent each made a different one.";
    return "You and the agent both changed it.";
}

} // namespace

Result<std::string> Assessor::assess(Prospect& prospect) {
    const std::string& path = prospect.place.path;
    const Record& record = *prospect.place.record();
    prospect.staged = prospect.result = withoutSpecial(record.staged.state);
    prospect.real = TRY(realEntry(path));
    if (prospect.real.stamp == record.base.stamp && prospect.real.state.size == record.base.state.size) {
        prospect.real.state.sha256 = record.base.state.sha256;
    } else if (hasContents(prospect.real.state)) {
        const auto examined = m_layers.real.examine(path);
        if (!examined) return "Gatehouse cannot read the real file.";
        prospect.real = *examined;
    }

    const FileState& real = prospect.real.state;
    if (real == prospect.staged) return "";
    if (real.kind == FileKind::Special) return "A socket, pipe or device has this name.";
    if (real.kind == FileKind::Missing && prospect.staged.kind != FileKind::Missing)
        if (std::string obstacle = TRY(obstacleAbove(path)); !obstacle.empty()) return obstacle;
    if (real.kind == FileKind::Folder && prospect.staged.kind == FileKind::Folder) {
        if (record.base.state.kind == FileKind::Folder)
            return real == record.base.state ? "" : "You and the agent both changed its mode.";
        prospect.result = real;
        return "";
    }
    if (real.kind == FileKind::Folder && record.base.state.kind == FileKind::Folder)
        return prospect.staged.kind == FileKind::Missing ? Result<std::string>() : survivorIn(path);
    if (!record.baseIsKnown) return "You changed it, and the agent wrote it without seeing that.";
    return real == withoutSpecial(record.base.state) ? Result<std::string>() : merge(prospect, record);
}

/// Paths come in order, so the files of a new folder need not each be looked for.
Result<Entry> Assessor::realEntry(const std::string& path) {
    if (std::string folder = parentOf(path); folder != m_folder) {
        m_folderExists = folder.empty() || TRY(m_layers.real.stat(folder)).state.kind == FileKind::Folder;
        m_folder = std::move(folder);
    }
    return m_folderExists ? m_layers.real.stat(path) : Entry{};
}

Result<std::string> Assessor::merge(Prospect& prospect, const Record& record) {
    const FileState& base = record.base.state;
    const FileState& real = prospect.real.state;
    const FileState& staged = prospect.staged;
    if (real.kind != FileKind::File || staged.kind != FileKind::File ||
        (base.kind != FileKind::File && real.sha256 != staged.sha256))
        return conflictOf(base, real, staged);

    if (staged.mode == base.mode || base.kind != FileKind::File) prospect.result.mode = real.mode;
    if (real.sha256 == base.sha256 || real.sha256 == staged.sha256) return "";
    const std::string& path = prospect.place.path;
    const auto persons = m_layers.real.read(path, Ledger::kMaxBaseBytes);
    if (persons && staged.sha256 == base.sha256) {
        prospect.merged = *persons;
    } else {
        const auto original = m_layers.ledger.readBase(base);
        const auto agents = m_layers.upper.read(path, Ledger::kMaxBaseBytes);
        if (!original || !persons || !agents || sha256Of(*agents) != staged.sha256)
            return conflictOf(base, real, staged);
        prospect.merged = mergeText(*original, *persons, *agents);
        if (!prospect.merged) return "You and the agent both changed it, and the changes do not merge.";
    }
    prospect.result.size = std::ssize(*prospect.merged);
    prospect.result.sha256 = sha256Of(*prospect.merged);
    return "";
}

/// A real file or link where the agent has a folder, and that the agent did not itself replace.
Result<std::string> Assessor::obstacleAbove(const std::string& path) {
    const std::string folder = parentOf(path);
    if (folder.empty()) return "";
    if (const auto known = m_obstacles.find(folder); known != m_obstacles.end()) return known->second;
    const FileKind real = TRY(m_layers.real.stat(folder)).state.kind;
    const Record* record = m_layers.ledger.find(folder);
    std::string obstacle;
    if (real == FileKind::Missing)
        obstacle = TRY(obstacleAbove(folder));
    else if (real != FileKind::Folder && !(record && record->isPending() && record->base.state.kind == real))
        obstacle = fmt::format("Your {} is not a folder.", folder);
    return m_obstacles[folder] = obstacle;
}

/// A real entry that the agent did not delete, in a folder that it replaced.
Result<std::string> Assessor::survivorIn(const std::string& folder) {
    for (const std::string& name : TRY(m_layers.real.list(folder))) {
        const std::string path = joinPath(folder, name);
        const Record* record = m_layers.ledger.find(path);
        if (!record || !record->isPending() || name == ".git")
            return "The folder that it replaces holds files that the agent did not delete.";
        if (std::string survivor = TRY(survivorIn(path)); !survivor.empty()) return survivor;
    }
    return "";
}

} // namespace gatehouse::stage
