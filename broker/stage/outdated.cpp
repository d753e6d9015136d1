#include "broker/stage/outdated.h"

#include "sandbox/os/paths.h"

namespace gatehouse::stage {
namespace {

class Finder {
public:
    explicit Finder(Layers& layers) : m_layers(layers) {}

    void consider(const std::string& path, const Record& record) {
        if (record.isPending() && !(record.shadows && mayHoldRealFiles(record))) return;
        const Entry real = m_layers.real.stat(path).value_or(Entry{});
        const bool givesWay = !record.isPending() && differs(real, record.base);
        if (givesWay) found.insert(path);
        if (real.state.kind == FileKind::Folder && record.shadows && (givesWay || mayHoldRealFiles(record)))
            addNewcomersIn(path);
    }

    std::set<std::string> found;

private:
    static bool mayHoldRealFiles(const Record& record) {
        return record.staged.state.kind == FileKind::Folder || record.staged.state.kind == FileKind::Missing;
    }

    static bool differs(const Entry& real, const Entry& base) {
        if (base.state.kind == FileKind::Special) return real.state.kind != FileKind::Missing;
        return real.state.kind != base.state.kind || real.state.mode != base.state.mode ||
               (hasContents(real.state) && real.stamp != base.stamp);
    }

    void addNewcomersIn(const std::string& folder) {
        for (const std::string& name : m_layers.real.list(folder).value_or(std::vector<std::string>())) {
            const std::string path = joinPath(folder, name);
            if (m_layers.ledger.find(path) || m_layers.isHidden(path) || !found.insert(path).second) continue;
            addDeletedFoldersAround(path);
            addNewcomersIn(path);
        }
    }

    /// They must come back for it to be seen.
    void addDeletedFoldersAround(std::string path) {
        while (!(path = parentOf(path)).empty()) {
            const Record* record = m_layers.ledger.find(path);
            if (!record || record->staged.state.kind != FileKind::Missing || !found.insert(path).second)
                return;
        }
    }

    Layers& m_layers;
};

} // namespace

std::set<std::string> findOutdated(Layers& layers, const Touched& outside) {
    const Ledger& ledger = layers.ledger;
    std::set<std::string> suspects;
    const auto addBelow = [&](const std::string& folder) {
        for (const std::string& path : ledger.below(folder) | std::views::keys)
            suspects.insert(suspects.end(), path);
    };
    if (outside.everything) addBelow("");
    for (const auto& [path, reach] : outside.paths) {
        if (reach == Reach::Below) addBelow(path);
        suspects.insert(path);
        // The nearest folder with a record may be the one that shadows it.
        std::string folder = parentOf(path);
        while (!folder.empty() && !ledger.find(folder))
            folder = parentOf(folder);
        suspects.insert(std::move(folder));
    }

    Finder finder(layers);
    for (const std::string& path : suspects)
        if (const Record* record = ledger.find(path)) finder.consider(path, *record);
    return std::move(finder.found);
}

std::set<std::string> findHeld(Layers& layers, Tree& seen, const Touched& outside) {
    std::set<std::string> held;
    std::set<std::string> suspects;
    // A mount that hides a file holds it too.
    if (outside.everything) suspects = layers.hidden;
    for (const auto& [path, reach] : outside.paths)
        if (reach == Reach::Below) suspects.insert(path);
    for (const std::string& path : suspects) {
        if (layers.ledger.find(path)) continue;
        const Entry shown = seen.stat(path).value_or(Entry{});
        const Entry real = layers.real.stat(path).value_or(Entry{});
        if (shown.state.kind == FileKind::File &&
            (shown.state != real.state || shown.stamp.changed != real.stamp.changed))
            held.insert(path);
    }
    return held;
}

} // namespace gatehouse::stage
