#include "broker/stage/tracker.h"

#include "sandbox/kernel.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <climits>

namespace gatehouse::stage {
namespace {

constexpr std::int64_t kLargeFileBytes = 8 * 1024 * 1024;

/// What a folder passes down to its entries.
struct Above {
    bool shadows = false;
    bool deletes = false; ///< The shadow is new, so the real entries below it have just been deleted.
};

void addAll(std::vector<std::string>& sorted, const std::vector<std::string>& more) {
    std::vector<std::string> both;
    std::ranges::set_union(sorted, more, std::back_inserter(both));
    sorted = std::move(both);
}

} // namespace

/// One pass over the paths that were touched.
class Tracker::Scan {
public:
    Scan(Tracker& tracker, Layers& layers, Care care) : m_tracker(tracker), m_layers(layers), m_care(care) {}

    Result<Deltas> run(const Touched& touched) {
        m_touched = &touched;
        const bool wholly = touched.everything || touched.paths.contains("");
        if (wholly) TRY(visitEntries("", true, {}));
        for (const auto& [path, reach] : touched.paths) {
            if (wholly || wasScanned(path)) continue;
            const Record* parent = m_layers.ledger.find(parentOf(path));
            TRY(visit(path, reach, {parent && parent->shadows}));
        }
        return std::move(m_deltas);
    }

private:
    bool wasScanned(std::string path) const {
        while (!(path = parentOf(path)).empty())
            if (const auto found = m_touched->paths.find(path);
                found != m_touched->paths.end() && found->second == Reach::Below)
                return true;
        return false;
    }

    Result<> visit(const std::string& path, Reach reach, const Above& above) {
        // Nothing this deep can be applied, and an agent could nest folders until the stack ends.
        if (path.size() >= PATH_MAX) return {};
        const Entry seen = TRY(m_layers.upper.stat(path));
        const bool isInUpper = seen.isWhiteout || seen.state.kind != FileKind::Missing;
        const Record* known = m_layers.ledger.find(path);
        if (!isInUpper && !known && (!above.deletes || m_layers.isHidden(path))) return {};

        // At the first look, an entry that has gone without a trace was tidied away just before a crash.
        if (!isInUpper && !above.shadows && !m_tracker.m_hasLooked &&
            known->staged.state.kind != FileKind::Missing) {
            m_layers.ledger.eraseTree(path);
            return {};
        }

        const bool isFolder = seen.state.kind == FileKind::Folder;
        const bool shadows = above.shadows || (isFolder ? m_layers.isOpaque(path) : isInUpper);
        const Above here{shadows, above.deletes || (shadows && !(known && known->shadows))};
        const bool wasFolder = known && known->staged.state.kind == FileKind::Folder;

        if (!TRY(update(path, seen, shadows, above))) return {};
        const Record& record = *m_layers.ledger.find(path);
        const bool mayHoldEntries = isFolder || wasFolder || record.base.state.kind == FileKind::Folder;
        if (mayHoldEntries && (reach == Reach::Below || isFolder != wasFolder || here.deletes))
            TRY(visitEntries(path, isFolder, here));
        if (isInUpper || !m_layers.ledger.below(path).empty()) return {};
        // A folder that a process holds does not learn that it now has a real twin, and so makes no whiteout
        // for a file that was applied. Such a deletion is kept here until the stage is tidied.
        if (!record.isPending() &&
            (!above.shadows || TRY(m_layers.real.stat(path)).state.kind == FileKind::Missing))
            m_layers.ledger.eraseTree(path);
        return {};
    }

    Result<> visitEntries(const std::string& folder, bool isInUpper, const Above& here) {
        std::vector<std::string> names = m_layers.ledger.namesIn(folder);
        if (isInUpper) {
            // The watch comes first, so that nothing falls between the two.
            std::ignore = m_layers.upper.inFolder(
                folder, [&](const Fd& open) { return m_tracker.m_watcher.add(open, folder); });
            addAll(names, TRY(m_layers.upper.list(folder)));
        }
        if (here.deletes) addAll(names, m_layers.real.list(folder).value_or(std::vector<std::string>()));
        for (const std::string& name : names)
            TRY(visit(joinPath(folder, name), Reach::Below, here));
        return {};
    }

    /// False if the path must wait for the next time.
    Result<bool> update(const std::string& path, Entry seen, bool shadows, const Above& above) {
        const Record* known = m_layers.ledger.find(path);
        if (hasContents(seen.state) && !withHash(path, seen, known)) {
            if (!known) {
                Record& early = takeBase(path, above);
                early.staged = early.base;
            }
            m_tracker.m_later.paths.emplace(path, Reach::Below);
            return false;
        }
        if (seen.hasOtherNames) m_tracker.m_linked.insert(path);
        if (!hasContents(seen.state)) seen.stamp = {};
        if (known && known->staged.state == seen.state && known->staged.stamp == seen.stamp &&
            known->shadows == shadows)
            return true;

        const bool startsAfresh = !known || (known->isResidue && known->staged.state != seen.state);
        const std::optional<FileState> before = known ? std::optional(known->staged.state) : std::nullopt;
        Record& record = startsAfresh ? takeBase(path, above) : m_layers.ledger.edit(path);
        if (const FileState& old = before ? *before : record.base.state; old != seen.state)
            m_deltas[path] = {old, seen.state};
        record.staged = std::move(seen);
        record.shadows = shadows;
        // A socket or pipe is no work, and must not hide a file that the person makes under its name.
        if (record.staged.state.kind == FileKind::Special && record.base.state.kind == FileKind::Missing)
            record.base = record.staged;
        if (record.staged.state.kind == FileKind::File && record.baseIsKnown &&
            record.staged.state.sha256 != record.base.state.sha256)
            m_layers.ledger.keepBase(m_layers.real, path, record.base.state);
        return true;
    }

    bool withHash(const std::string& path, Entry& seen, const Record* known) {
        // An event says more than a stamp, whose clock is coarse.
        if (known && known->staged.stamp == seen.stamp && known->staged.state.size == seen.state.size &&
            !m_touched->paths.contains(path)) {
            seen.state.sha256 = known->staged.state.sha256;
            return true;
        }
        if (m_care == Care::Usual && seen.state.size > kLargeFileBytes &&
            m_layers.upper.isOpenForWriting(path))
            return false;
        auto examined = m_layers.upper.examine(path);
        if (!examined || examined->state.kind != seen.state.kind) return false;
        seen = std::move(*examined);
        return true;
    }

    /// The real file is what the agent started from only if the agent was shown it: it is no newer than the
    /// overlay's last refresh, and no older shadow hid it.
    Record& takeBase(const std::string& path, const Above& above) {
        const bool wasHidden = above.shadows && !above.deletes && !m_layers.ledger.find(path);
        Record& record = m_layers.ledger.edit(path);
        const auto first = m_layers.real.stat(path);
        const auto examined = first && hasContents(first->state) ? m_layers.real.examine(path) : first;
        record.base = examined.value_or(Entry{});
        // A time in the future is a wrong clock, not an edit.
        const bool isNewer =
            first && first->stamp.changed > m_tracker.m_shownUntil && first->stamp.changed <= fileTimeNow();
        record.baseIsKnown = examined && (!hasContents(first->state) || (!isNewer && !wasHidden));
        record.isResidue = false;
        record.since = m_tracker.m_shownUntil;
        return record;
    }

    Tracker& m_tracker;
    Layers& m_layers;
    Care m_care;
    const Touched* m_touched = nullptr;
    Deltas m_deltas;
};

Tracker::Tracker(const std::string& store) {
    // Its time says until when, so that writes found after a crash can be judged too.
    m_marker = openFile(joinPath(store, "shown"), O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR).value_or(Fd());
    if (const auto status = statusOf(m_marker))
        m_shownUntil = status->st_mtim.tv_sec * std::nano::den + status->st_mtim.tv_nsec;
    if (!sandbox::upperLayerReportsWrites()) m_watcher.giveUp();
}

void Tracker::noteShownUntil(FileTime time) {
    m_shownUntil = time;
    const timespec stamp{time / std::nano::den, time % std::nano::den};
    const timespec both[] = {stamp, stamp};
    ::futimens(m_marker.get(), both);
}

Result<Deltas> Tracker::catchUp(Layers& layers, Care care) {
    Touched touched = m_watcher.take();
    touched.everything = touched.everything || m_later.everything || care == Care::Thorough;
    touched.paths.merge(m_later.paths);
    m_later = {};
    std::erase_if(m_linked, [&](const std::string& path) { return !layers.ledger.find(path); });
    if (!touched.isEmpty()) {
        for (const std::string& path : m_linked)
            if (const auto seen = layers.upper.stat(path);
                !seen || seen->stamp != layers.ledger.find(path)->staged.stamp)
                touched.paths.emplace(path, Reach::Itself);
    }
    auto deltas = Scan(*this, layers, care).run(touched);
    if (deltas)
        m_hasLooked = true;
    else
        m_later.everything = true;
    return deltas;
}

Result<> Tracker::adopt(Layers& layers, const std::vector<std::string>& paths) {
    Touched touched;
    for (const std::string& path : paths) {
        // Its folders may be new in the upper layer, and are then looked into.
        for (std::string folder = parentOf(path);
             !folder.empty() && touched.paths.emplace(folder, Reach::Itself).second;)
            folder = parentOf(folder);
        touched.paths[path] = Reach::Itself;
    }
    TRY(Scan(*this, layers, Care::Thorough).run(touched));
    for (const std::string& path : paths) {
        if (!layers.ledger.find(path)) {
            // Below a folder that shadows the real one, a deletion leaves no trace in the upper layer.
            const Record* parent = layers.ledger.find(parentOf(path));
            if (!parent || !parent->shadows || layers.isHidden(path) ||
                TRY(layers.real.stat(path)).state.kind == FileKind::Missing)
                continue;
            layers.ledger.edit(path).shadows = true;
        }
        Record& record = layers.ledger.edit(path);
        record.base = TRY(layers.real.examine(path));
        record.baseIsKnown = true;
        record.isResidue = false;
        if (record.isPending()) layers.ledger.keepBase(layers.real, path, record.base.state);
    }
    return {};
}

} // namespace gatehouse::stage
