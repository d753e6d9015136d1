#include "broker/stage/caches.h"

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

Result<bool> realFolderChanged(Stage& stage, const std::string& folder, const Touched& outside) {
    const Record* record = stage.ledger().find(folder);
    if (!record) return false;
    Layers layers = TRY(stage.layers());
    if (TRY(layers.real.stat(folder)).state.kind != record->base.state.kind) return true;
    if (outside.everything) return changedSince(layers.real, folder, record->since, kUnwatchedDepth);
    return std::ranges::any_of(outside.paths | std::views::keys, [&](const std::string& path) {
        return isWithin(path, folder) &&
               (changedSince(layers.real, path, record->since, 0) ||
                (path != folder && changedSince(layers.real, parentOf(path), record->since, 0)));
    });
}

} // namespace gatehouse::stage
