#include "broker/stage/stage.h"

#include "broker/stage/outdated.h"
#include "broker/stage/tidy.h"
#include "broker/stage/unshown.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <climits>

namespace gatehouse::stage {
namespace {

using sandbox::Edit;

constexpr std::size_t kMaxAuthors = 16;

void credit(Record& record, const std::shared_ptr<const Author>& author) {
    std::erase_if(record.authors, [&](const auto& earlier) { return earlier->call == author->call; });
    if (record.authors.size() == kMaxAuthors) record.authors.erase(record.authors.begin());
    record.authors.push_back(author);
}

/// Makes a record settled, with a base that no real file has, so that the real file is shown in its place.
void giveUp(Record& record, const FileState& state) {
    record.base = {state};
    record.baseIsKnown = true;
}

/// Whether the real entry can be put in a staged one's place with no work of the agent's lost.
bool mayBeReplaced(const Layers& layers, const std::string& path, const Entry& staged, FileKind real) {
    const Record* record = layers.ledger.find(path);
    const bool wasWrittenSince =
        staged.state.kind == FileKind::File && (!record || staged.stamp != record->staged.stamp);
    if (wasWrittenSince || (real != FileKind::Folder && layers.ledger.hasPendingBelow(path))) return false;
    for (std::string folder = parentOf(path); !folder.empty(); folder = parentOf(folder))
        if (const Record* around = layers.ledger.find(folder);
            around && around->isPending() && !around->staged.state.sha256.empty())
            return false;
    return true;
}

Result<std::optional<Edit>> copyOf(Tree& tree, const std::string& path, const FileState& state) {
    if (state.kind == FileKind::Folder) return Edit{path, Edit::Kind::Folder, state.mode};
    if (state.kind == FileKind::Link) {
        const auto target = TRY(tree.read(path, PATH_MAX));
        return Edit{path, Edit::Kind::Link, 0, target};
    }
    auto contents = tree.openFile(path);
    if (!contents) return std::nullopt;
    return Edit{path, Edit::Kind::File, state.mode, {}, std::move(*contents)};
}

} // namespace

Result<std::unique_ptr<Stage>> Stage::open(const protocol::Home& home, const StageKey& key) {
    const std::string store = TRY(openStore(home, key));
    TRY(makePrivateFolders(joinPath(store, "upper")));
    return std::make_unique<Stage>(key.folder, store, TRY(Ledger::load(store)));
}

Stage::Stage(std::string folder, std::string store, Ledger ledger)
    : m_folder(std::move(folder)),
      m_store(std::move(store)),
      m_ledger(std::move(ledger)),
      m_tracker(m_store),
      m_mount(m_folder, m_store) {}

Result<Layers> Stage::layers() {
    auto real = Tree::open(m_folder);
    if (!real)
        return fail("{} is no longer a folder; what is staged for it is kept until it is back", m_folder);
    return Layers{TRY(Tree::open(joinPath(m_store, "upper"))), std::move(*real), m_ledger, m_hidden};
}

Claims Stage::running() {
    Claims claims;
    m_claims.remove_if([&](const auto& weak) {
        if (auto held = weak.lock()) claims.push_back(std::move(held));
        return weak.expired();
    });
    return claims;
}

bool Stage::isBusy() {
    return !running().empty();
}

bool Stage::expect(const Claim& claim) {
    std::set<std::string> hidden(claim.hidden.begin(), claim.hidden.end());
    for (const auto& other : running())
        hidden.insert(other->hidden.begin(), other->hidden.end());
    return std::exchange(m_hidden, hidden) != hidden;
}

Result<std::vector<std::string>> Stage::takeInWrites(Care care) {
    std::vector<std::string> paths;
    Layers open = TRY(layers());
    const Claims claims = running();
    for (const auto& [path, delta] : TRY(m_tracker.catchUp(open, care))) {
        paths.push_back(path);
        if (const Record* record = m_ledger.find(path);
            record && delta.after.kind == FileKind::Missing && !record->shadows)
            m_wantsRest = true;
        for (const auto& claim : claims) {
            if (!claim->author) continue;
            claim->changed.try_emplace(path, delta).first->second.after = delta.after;
            if (m_ledger.find(path)) credit(m_ledger.edit(path), claim->author);
        }
    }
    TRY(Unshown(m_store).disownBases(m_ledger, paths));
    return paths;
}

Result<Stage::News> Stage::catchUp(Care care) {
    const FileTime start = fileTimeNow();
    News news{TRY(takeInWrites(care))};
    if (const Identity now = identityOf(m_folder); std::exchange(m_watched, now) != now)
        m_outside.emplace(m_folder);
    news.outside = m_outside->take();
    if (!news.outside.isEmpty()) {
        Layers open = TRY(layers());
        TRY(showRealFiles(open, news.outside));
        // What was written until just now still started from the older files.
        if (isBusy() && !news.outside.everything)
            std::ranges::move(TRY(takeInWrites(Care::Usual)), std::back_inserter(news.staged));
    }
    m_tracker.noteShownUntil(start);
    // The mount that held them went with an earlier broker.
    if (!m_mount.isMounted() && !m_tracker.isBehind()) TRY(Unshown(m_store).clear());
    if (!isBusy() && (m_wantsRest || m_mount.isLost() || m_mount.coveredFileWasReplaced())) TRY(rest());
    m_ledger.save();
    return news;
}

Result<Generation> Stage::serve(const std::shared_ptr<Claim>& claim) {
    if (m_mount.isLost())
        return fail("{} was replaced, or its stage was lost, while commands were running in it; stop them "
                    "and try again",
                    m_folder);
    m_claims.push_back(claim);
    return m_mount.serve(running());
}

Result<Fd> Stage::lend(const std::string& relative, sandbox::Loan loan) {
    return TRY(m_mount.overlay())->lend(relative, loan);
}

Result<> Stage::put(const std::vector<std::string>& paths, const MakeEdit& makeEdit) {
    constexpr std::size_t kOpenAtOnce = 200;
    const sandbox::Overlay& overlay = *TRY(m_mount.overlay());
    TRY(overlay.refresh());
    std::vector<std::string> edited;
    std::vector<Edit> edits;
    Result<> done;
    for (auto path = paths.begin(); done && path != paths.end();) {
        auto edit = makeEdit(*path);
        if (!edit) done = Failure(edit.error());
        if (edit && *edit) {
            edits.push_back(std::move(**edit));
            edited.push_back(*path);
        }
        if (++path == paths.end() || edits.size() == kOpenAtOnce)
            done = done ? overlay.put(std::exchange(edits, {})) : done;
    }
    Layers open = TRY(layers());
    TRY(m_tracker.adopt(open, edited));
    m_ledger.save();
    return done;
}

void Stage::settle(Layers& layers, const std::string& path, const FileState& applied, const FileState& real) {
    Record& record = m_ledger.edit(path);
    giveUp(record, applied);
    record.since = fileTimeNow();
    // A later edit by the agent starts from what it had, not from a merge that it may not have seen.
    if (applied != real) return m_ledger.keepBase(layers.upper, path, applied);
    if (const auto now = layers.real.stat(path); now && now->state.size == real.size)
        record.base.stamp = now->stamp;
}

Result<> Stage::rebase(const std::vector<std::string>& paths) {
    Layers open = TRY(layers());
    return m_tracker.adopt(open, paths);
}

Result<> Stage::discard(const std::vector<std::string>& paths) {
    Touched outdated;
    for (const std::string& path : paths) {
        if (!m_ledger.find(path)) continue;
        Record& record = m_ledger.edit(path);
        giveUp(record, record.staged.state);
        record.isResidue = true;
        outdated.paths.emplace(path, Reach::Itself);
    }
    Layers open = TRY(layers());
    auto shown = showRealFiles(open, outdated);
    m_ledger.save();
    return shown;
}

Result<> Stage::rest() {
    m_wantsRest = true;
    if (isBusy() || m_tracker.isBehind()) return {};
    m_mount.unmount();
    m_wantsRest = false;
    TRY(Unshown(m_store).clear());
    Layers open = TRY(layers());
    return tidy(open);
}

/// An upper layer may be changed only while nothing uses it. Otherwise the real files go in through the
/// mount.
Result<> Stage::showRealFiles(Layers& layers, const Touched& outside) {
    std::set<std::string> outdated = findOutdated(layers, outside);
    if (!outdated.empty() && !isBusy()) return rest();
    TRY(m_mount.refresh());
    const bool mayBeHeld = !outside.paths.empty() || (outside.everything && !m_hidden.empty());
    if (isBusy() && m_mount.isMounted() && mayBeHeld) {
        Tree seen(TRY(lend("", sandbox::Loan::Folder)));
        outdated.merge(findHeld(layers, seen, outside));
    }
    if (outdated.empty()) return {};
    m_wantsRest = true;
    return copyRealFiles(layers, {outdated.begin(), outdated.end()});
}

Result<> Stage::copyRealFiles(Layers& layers, const std::vector<std::string>& paths) {
    std::vector<std::string> withheld;
    std::vector<std::string> offered;
    for (const std::string& path : paths) {
        // A settled record has a base of its own, with which a later write is merged.
        const Record* record = m_ledger.find(path);
        if (!layers.isHidden(path))
            offered.push_back(path);
        else if (!record || record->isResidue)
            withheld.push_back(path);
    }
    TRY(Unshown(m_store).add(withheld));

    std::vector<std::string> residue;
    std::map<std::string, Entry> sources;
    auto copied = put(offered, [&](const std::string& path) -> Result<std::optional<Edit>> {
        const Entry staged = TRY(layers.upper.stat(path));
        const Entry real = TRY(layers.real.stat(path));
        if (!mayBeReplaced(layers, path, staged, real.state.kind)) return std::nullopt;
        if (real.state.kind != FileKind::Missing && real.state.kind != FileKind::Special) {
            sources[path] = real;
            return copyOf(layers.real, path, real.state);
        }
        // A process may be sitting in a folder, or writing to a file, so those stay until it is idle.
        if (staged.state.kind != FileKind::Folder && !layers.upper.isOpenForWriting(path))
            return Edit{path, Edit::Kind::Missing};
        residue.push_back(path);
        if (staged.state.size == 0) return std::nullopt;
        return Edit{path, Edit::Kind::File, staged.state.mode};
    });
    // A copy that the person has overtaken is no change by the agent. It is made again at the next look.
    for (const auto& [path, source] : sources) {
        const Entry now = layers.real.stat(path).value_or(Entry{});
        if (m_ledger.find(path) && (now.stamp != source.stamp || now.state != source.state))
            giveUp(m_ledger.edit(path), m_ledger.find(path)->staged.state);
    }
    for (const std::string& path : residue) {
        if (!m_ledger.find(path)) continue;
        Record& record = m_ledger.edit(path);
        if (record.staged.state.size > 0) continue; // written again already
        giveUp(record, record.staged.state);
        record.isResidue = true;
    }
    TRY(copied);
    const auto shown = sources | std::views::keys;
    return Unshown(m_store).remove({shown.begin(), shown.end()});
}

} // namespace gatehouse::stage
