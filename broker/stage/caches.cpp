#include "broker/stage/caches.h"

#include "sandbox/os/path_range.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::stage {
namespace {

/// Without watches only the top is looked at. That is where every installer leaves its mark.
constexpr int kUnwatchedDepth = 2;

bool changedSince(Tree& real, const std::string& path, FileTime since, int depth) {
    const Entry entry = real.stat(path).value_or(Entry{});
    if (entry.stamp.changed > since) return true;
    if (depth == 0 || entry.state.kind != FileKind::Folder) return false;
    return std::ranges::any_of(
        real.list(path).value_or(std::vector<std::string>()),
        [&](const std::string& name) { return changedSince(real, joinPath(path, name), since, depth - 1); });
}

} // namespace

bool Caches::isIgnored(const std::string& path, FileKind kind) {
    return m_rules.isIgnoredByBoth(joinPath(m_stage.folder(), path), kind);
}

std::vector<std::string> Caches::find(const Touched& outside) {
    std::vector<std::string> found;
    findIn("", outside, found);
    return found;
}

void Caches::findIn(const std::string& folder, const Touched& outside, std::vector<std::string>& found) {
    const Ledger& ledger = m_stage.ledger();
    for (const std::string& name : ledger.namesIn(folder)) {
        std::string path = joinPath(folder, name);
        const Record* record = ledger.find(path);
        if (!record || record->staged.state.kind != FileKind::Folder || name == ".git") continue;
        if (!outside.everything && !outside.paths.contains(path) && entriesBelow(outside.paths, path).empty())
            continue;
        if (!isIgnored(path, FileKind::Folder))
            findIn(path, outside, found);
        else if (ledger.hasPendingBelow(path))
            found.push_back(std::move(path));
    }
}

Result<bool> Caches::isOutdated(const std::string& cache, const Touched& outside) const {
    const Record& record = *m_stage.ledger().find(cache);
    Layers layers = TRY(m_stage.layers());
    if (TRY(layers.real.stat(cache)).state.kind != record.base.state.kind) return true;
    if (changedSince(layers.real, cache, record.since, outside.everything ? kUnwatchedDepth : 0)) return true;
    return std::ranges::any_of(entriesBelow(outside.paths, cache) | std::views::keys,
                               [&](const std::string& path) {
                                   return changedSince(layers.real, path, record.since, 0) ||
                                          changedSince(layers.real, parentOf(path), record.since, 0);
                               });
}

Result<> Caches::drop(const std::vector<std::string>& caches, const std::set<std::string>& spared) {
    std::vector<std::string> paths = caches;
    for (const std::string& cache : caches)
        for (const auto& [path, record] : m_stage.ledger().below(cache))
            if (!spared.contains(joinPath(m_stage.folder(), path)) &&
                isIgnored(path, record.staged.state.kind == FileKind::Missing ? record.base.state.kind
                                                                              : record.staged.state.kind))
                paths.push_back(path);
    return m_stage.discard(paths);
}

} // namespace gatehouse::stage
