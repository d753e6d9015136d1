#include "broker/stage/apply/history.h"

#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <sys/file.h>

#include <algorithm>
#include <cstdio>

namespace gatehouse::stage::apply {
namespace {

Result<> renameLink(const std::string& from, const std::string& to) {
    return check(::rename(from.c_str(), to.c_str()), "update", to);
}

Result<> syncFolder(const std::string& folder) {
    return check(::fsync(TRY(openFile(folder, O_RDONLY | O_DIRECTORY)).get()), "save", folder);
}

/// An undo makes this link early, so that it needs no space to finish.
std::string nextLastOf(const Record& undo) {
    return undo.folder + "/last";
}

} // namespace

std::string Record::tag() const {
    return baseName(folder);
}

Result<> Record::remove() const {
    // The journal goes first, so that half a record is never taken for a whole one.
    TRY(removeTree(journalFile()));
    return removeTree(folder);
}

Result<History> History::claim(const std::string& folder) {
    TRY(makePrivateFolders(folder));
    Fd handle = TRY(openFile(folder, O_RDONLY | O_DIRECTORY));
    std::string real = TRY(readLink(AT_FDCWD, pathOf(handle)));
    if (::flock(handle.get(), LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK)
        return Failure(
            Error{"another apply is under way in this workspace; try again", Fault::Refused, EBUSY});
    return History(std::move(real), std::move(handle));
}

void History::release() {
    // Closing alone would leave the lock with a child that has been forked and not yet started its program.
    if (m_handle) ::flock(m_handle.get(), LOCK_UN);
    m_handle.reset();
}

std::string History::path(std::string_view name) const {
    return joinPath(m_folder, name);
}

Result<std::optional<History::Pending>> History::pending() const {
    for (const Phase phase : {Phase::Preparing, Phase::Swapping, Phase::Finishing}) {
        const auto target = readLink(AT_FDCWD, path(nameOf(phase)));
        if (target) return Pending{phase, {path(*target)}};
        if (target.error().code != ENOENT) return Failure(target.error());
    }
    return std::nullopt;
}

Result<Record> History::begin(const Journal& journal) {
    const std::string name =
        journal.isUndo ? "undos/" + protocol::newId('u') : "applies/" + journal.summary.id;
    Record record{path(name)};
    TRY(check(::symlink(name.c_str(), path(nameOf(Phase::Preparing)).c_str()), "write in", m_folder));
    const auto made = [&]() -> Result<> {
        TRY(makePrivateFolders(record.folder));
        const std::string previous = "applies/" + (journal.previous.empty() ? "none" : journal.previous);
        if (journal.isUndo) {
            const std::string undone = recordOf(journal.summary.id).journalFile();
            TRY(check(::link(undone.c_str(), record.undoneJournalFile().c_str()), "write in", m_folder));
            TRY(check(::symlink(previous.c_str(), nextLastOf(record).c_str()), "write in", m_folder));
        }
        TRY(syncFolder(parentOf(record.folder)));
        return syncFolder(m_folder);
    }();
    if (made) return record;
    std::ignore = abandon({Phase::Preparing, record});
    return Failure(made.error());
}

Result<> History::advance(Phase from, Phase to) {
    TRY(renameLink(path(nameOf(from)), path(nameOf(to))));
    auto saved = check(::fsync(m_handle.get()), "save", m_folder);
    if (!saved) std::ignore = renameLink(path(nameOf(to)), path(nameOf(from)));
    return saved;
}

Result<> History::conclude(const Record& record, const Journal& journal) {
    const std::string marker = path(nameOf(Phase::Finishing));
    if (journal.isUndo) {
        const auto moved = renameLink(nextLastOf(record), lastIn(m_folder).folder);
        if (!moved && moved.error().code != ENOENT) return Failure(moved.error());
        TRY(recordOf(journal.summary.id).remove());
        return removeTree(marker);
    }
    const auto isUndoable = [](const Edit& edit) { return edit.undoable && edit.changes(); };
    if (journal.memo.empty() && std::ranges::none_of(journal.edits, isUndoable))
        return abandon({Phase::Finishing, record});
    return renameLink(marker, lastIn(m_folder).folder);
}

Result<> History::abandon(const Pending& pending) {
    TRY(pending.record.remove());
    return removeTree(path(nameOf(pending.phase)));
}

Result<std::vector<Record>> History::undos() const {
    std::vector<Record> records;
    for (const std::string& tag : TRY(TRY(Tree::open(m_folder)).list("undos")))
        records.push_back({path("undos/" + tag)});
    return records;
}

Result<> History::forgetBefore(Time time) {
    // Ids sort by age.
    for (const std::string& id : TRY(TRY(Tree::open(m_folder)).list("applies"))) {
        const auto journal = readJournal(recordOf(id).journalFile(), Detail::Summary);
        if (!journal && journal.error().code != 0) return Failure(journal.error());
        if (journal && *journal && (*journal)->summary.time >= time) break;
        TRY(recordOf(id).remove());
    }
    return {};
}

} // namespace gatehouse::stage::apply
