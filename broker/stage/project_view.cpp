// A Project as git and the sorter see it.

#include "broker/stage/project.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <sys/mman.h>

#include <algorithm>

namespace gatehouse::stage {
namespace {

bool concernsContents(const Record& record) {
    return !record.staged.state.sha256.empty() || !record.base.state.sha256.empty();
}

/// The records at and below an absolute path in one stage, by their relative paths.
void forRecordsUnder(const Stage& stage, const std::string& folder,
                     const std::function<void(const std::string&, const Record&)>& visit) {
    if (!isWithin(folder, stage.folder()) && !isWithin(stage.folder(), folder)) return;
    const std::string top = isWithin(folder, stage.folder()) ? relativeTo(folder, stage.folder()) : "";
    if (const Record* record = stage.ledger().find(top)) visit(top, *record);
    for (const auto& [relative, record] : stage.ledger().below(top))
        visit(relative, record);
}

} // namespace

std::vector<std::string> Project::changedUnder(const std::string& folder) {
    std::vector<std::string> paths;
    for (const auto& stage : m_stages | std::views::values)
        forRecordsUnder(*stage, folder, [&](const std::string& relative, const Record& record) {
            if (record.isPending() && concernsContents(record))
                paths.push_back(joinPath(stage->folder(), relative));
        });
    std::ranges::sort(paths);
    return paths;
}

std::vector<std::string> Project::changedGitFolders() {
    std::vector<std::string> folders;
    for (const auto& [folder, stage] : m_stages) {
        const Ledger& ledger = stage->ledger();
        if (std::ranges::count(m_gitFolders, folder) > 0 && ledger.hasPendingBelow(""))
            folders.push_back(folder);
        if (folder != m_workspace) continue;
        for (const auto& [relative, record] : ledger.all())
            if ((relative == ".git" || relative.ends_with("/.git")) &&
                record.staged.state.kind == FileKind::Folder && ledger.hasPendingBelow(relative))
                folders.push_back(joinPath(folder, relative));
    }
    return folders;
}

Result<Fd> Project::open(const std::string& path) {
    const Place at = place(path);
    if (!at.stage) return TRY(Tree::open("/")).openFile(relativeTo(path, "/"));
    Layers layers = TRY(at.stage->layers());
    if (const Record* record = at.record(); record && record->isPending())
        return layers.upper.openFile(at.path);
    return layers.real.openFile(at.path);
}

std::optional<std::string> Project::baseOf(const std::string& path) {
    const Place at = place(path);
    const Record* record = at.record();
    if (!record || !record->baseIsKnown) return std::nullopt;
    if (record->base.state.kind == FileKind::Missing) return "";
    if (auto kept = at.stage->ledger().readBase(record->base.state)) return kept;
    auto layers = at.stage->layers();
    auto real = layers ? layers->real.read(at.path, Ledger::kMaxBaseBytes) : Failure(layers.error());
    return real && sha256Of(*real) == record->base.state.sha256 ? std::optional(std::move(*real))
                                                                : std::nullopt;
}

std::vector<std::string> Project::hidden() {
    std::vector<std::string> paths;
    for (const auto& [folder, stage] : m_stages)
        for (const std::string& relative : stage->hidden())
            paths.push_back(joinPath(folder, relative));
    std::ranges::sort(paths);
    return paths;
}

std::string Project::stageFolderFor(const std::string& path) const {
    std::string innermost = isWithin(path, m_workspace) ? m_workspace : "";
    for (const std::string& folder : m_gitFolders)
        if (isWithin(path, folder) && folder.size() > innermost.size()) innermost = folder;
    return innermost;
}

Result<> Project::put(const std::string& path, const std::optional<std::string>& bytes) {
    const std::string folder = stageFolderFor(path);
    if (folder.empty()) return fail("{} lies in no stage", path);
    Stage& target = *TRY(stage(folder));
    TRY(target.takeInWrites(Care::Usual));
    const Record* record = target.ledger().find(relativeTo(path, folder));
    const bool isStagedFile = record && record->staged.state.kind == FileKind::File;
    const unsigned mode = isStagedFile ? record->staged.state.mode : 0644;
    return target.put(
        {relativeTo(path, folder)}, [&](const std::string& relative) -> Result<std::optional<sandbox::Edit>> {
            if (!bytes) return sandbox::Edit{relative};
            Fd contents = TRY(own(::memfd_create("contents", MFD_CLOEXEC), "make a memory file"));
            TRY(writeAll(contents.get(), *bytes));
            ::lseek(contents.get(), 0, SEEK_SET);
            return sandbox::Edit{relative, sandbox::Edit::Kind::File, mode, {}, std::move(contents)};
        });
}

Result<> Project::revert(const std::vector<std::string>& paths) {
    for (const auto& stage : m_stages | std::views::values) {
        std::vector<std::string> staged;
        for (const std::string& path : paths)
            forRecordsUnder(*stage, path, [&](const std::string& relative, const Record& record) {
                if (record.isPending()) staged.push_back(relative);
            });
        if (!staged.empty()) TRY(stage->discard(staged));
    }
    return {};
}

} // namespace gatehouse::stage
