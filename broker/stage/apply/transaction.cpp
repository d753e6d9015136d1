#include "broker/stage/apply/transaction.h"

#include "broker/protocol/text.h"
#include "broker/stage/apply/locks.h"
#include "broker/stage/apply/spares.h"
#include "broker/stage/apply/swaps.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <climits>

namespace gatehouse::stage {
namespace apply {
namespace {

/// Takes a transaction from any phase to its end. Gives sentences on what could not be rolled back.
Result<std::vector<std::string>> windUp(History& history, const History::Pending& pending,
                                        const Journal& journal, Swaps& swaps) {
    std::vector<std::string> notes;
    if (pending.phase == Phase::Finishing) {
        TRY(swaps.clearAway(Side::New));
        TRY(history.conclude(pending.record, journal));
        return notes;
    }
    if (pending.phase == Phase::Swapping) {
        notes = TRY(swaps.back(history.rescueFolder(pending.record)));
        TRY(history.advance(Phase::Swapping, Phase::Preparing));
    }
    TRY(swaps.clearAway(Side::Old));
    TRY(history.abandon({Phase::Preparing, pending.record}));
    return notes;
}

Result<std::optional<RolledBack>> windUpPending(History& history) {
    const auto pending = TRY(history.pending());
    if (!pending) return std::nullopt;
    const auto journal = TRY(readJournal(pending->record.journalFile(), Detail::Everything));
    if (!journal) {
        TRY(history.abandon(*pending));
        return std::nullopt;
    }
    Swaps swaps(*journal, pending->record, Swaps::Start::AfterCrash);
    auto notes = TRY(windUp(history, *pending, *journal, swaps));
    if (pending->phase == Phase::Finishing) return std::nullopt;
    return RolledBack{journal->summary.id, journal->isUndo, std::move(notes)};
}

/// Also ends a transaction whose own clearing up failed.
Result<History> claimIdle(const std::string& folder) {
    History history = TRY(History::claim(folder));
    TRY(windUpPending(history));
    return history;
}

/// As a review counts them: a folder that comes or goes with its contents is no change of its own.
std::int64_t countChanges(const std::vector<Edit>& edits) {
    std::int64_t count = 0;
    for (auto edit = edits.begin(); edit != edits.end(); ++edit) {
        const bool holdsMore = edit + 1 != edits.end() && isWithin(edit[1].path, edit->path);
        const bool comesOrGoes =
            edit->before.kind == FileKind::Missing || edit->after.kind == FileKind::Missing;
        if (edit->undoable && edit->changes() && !(holdsMore && comesOrGoes)) ++count;
    }
    return count;
}

PastStep pastStepOf(const Edit& edit) {
    std::string root = edit.path.substr(0, edit.rootLength);
    std::string path = relativeTo(edit.path, root);
    return {std::move(root), std::move(path), edit.before, edit.after};
}

Applied appliedFrom(Journal journal) {
    Applied applied{.summary = journal.summary, .memo = std::move(journal.memo)};
    for (const Edit& edit : journal.edits)
        if (edit.undoable && edit.changes() && !edit.implied) applied.steps.push_back(pastStepOf(edit));
    return applied;
}

/// What takes back one edit of a past apply.
Result<Wish> reverseOf(const Edit& edit, const std::string& kept, Disk& disk) {
    PastStep past = pastStepOf(edit);
    Step step{std::move(past.root), std::move(past.path), {edit.after}, edit.before};
    if (edit.before.kind == FileKind::Special) step.after = {};
    if (edit.isKept()) {
        // A program that had the file open may have gone on writing to it, and that comes back too.
        const FileState found = TRY(disk.examine(kept)).state;
        if (found.kind != edit.before.kind)
            return fail("the undo data for {} is gone from {}", edit.path, parentOf(kept));
        step.after.size = found.size;
        step.after.sha256 = found.sha256;
        if (found.kind == FileKind::Link)
            step.bytes = TRY(disk.read(kept, PATH_MAX));
        else
            step.open = [&disk, kept] { return disk.openFile(kept); };
    }
    return Wish{std::move(step), edit.owner};
}

class JournalledTransaction final : public Transaction {
public:
    static Result<std::unique_ptr<Transaction>> start(History history, Journal journal, Plan plan,
                                                      std::vector<Wish> wishes) {
        wishes.reserve(wishes.size() + plan.steps.size());
        for (Step& step : plan.steps)
            wishes.push_back({std::move(step)});
        std::ranges::sort(plan.locks);
        plan.locks.erase(std::ranges::unique(plan.locks).begin(), plan.locks.end());
        journal.memo = std::move(plan.memo);

        Record record = TRY(history.begin(journal));
        auto transaction = std::make_unique<JournalledTransaction>(std::move(history), std::move(record),
                                                                   std::move(journal));
        TRY(transaction->makeReady(wishes, std::move(plan.locks)));
        return transaction;
    }

    static std::unique_ptr<Transaction> committed(History history, Record record, Journal journal) {
        history.release();
        auto transaction = std::make_unique<JournalledTransaction>(std::move(history), std::move(record),
                                                                   std::move(journal));
        transaction->m_phase.reset();
        transaction->m_endedCleanly = true;
        return transaction;
    }

    JournalledTransaction(History history, Record record, Journal journal)
        : m_history(std::move(history)), m_record(std::move(record)), m_journal(std::move(journal)) {}

    ~JournalledTransaction() override {
        if (m_phase) std::ignore = end();
        if (m_journal.isUndo && m_endedCleanly) std::ignore = m_record.remove();
    }

    const std::string& id() const override { return m_journal.summary.id; }

    Result<> commit() override {
        if (!m_phase) return fail("apply {} has already ended", id());
        auto committed = swapAll();
        const auto notes = end();
        // Past the point of no return, what is left to clear away is for the history's next user.
        if (committed) return {};
        std::string& message = committed.error().message;
        if (!notes)
            message +=
                fmt::format(". Rolling back failed too, and will be tried again: {}", notes.error().message);
        else if (!notes->empty())
            message += ".";
        for (const std::string& note : notes.value_or(std::vector<std::string>()))
            message.append(" ").append(note);
        return committed;
    }

    Result<Fd> openUndone(const PastStep& step) override {
        return TRY(Disk::open()).openFile(TRY(keptFileOf(step)));
    }

    Result<std::string> readUndoneLink(const PastStep& step) override {
        return readLink(AT_FDCWD, TRY(keptFileOf(step)));
    }

private:
    Result<> makeReady(const std::vector<Wish>& wishes, std::vector<std::string> locks) {
        Survey found = TRY(survey(wishes, locks, [&](const std::vector<Edit>& unreadable) {
            return writeJournal(
                m_record.journalFile(),
                {.summary = m_journal.summary, .isUndo = m_journal.isUndo, .edits = unreadable});
        }));
        m_journal.locks = std::move(locks);
        m_journal.edits = std::move(found.edits);
        m_journal.summary.files = countChanges(m_journal.edits);
        TRY(writeJournal(m_record.journalFile(), m_journal));

        m_swaps.emplace(m_journal, m_record, Swaps::Start::Fresh);
        Disk disk = TRY(Disk::open());
        TRY(m_swaps->holdFolders(disk));
        for (const Unit& unit : m_swaps->units())
            TRY(makeSpare(disk, unit, found.wishes));
        TRY(keepOldFiles(disk, m_journal.edits, m_record));
        TRY(takeLocks(disk, m_journal.locks, m_record.tag()));
        return disk.flush();
    }

    Result<> enter(Phase phase) {
        TRY(m_history.advance(*m_phase, phase));
        m_phase = phase;
        return {};
    }

    Result<> swapAll() {
        TRY(enter(Phase::Swapping));
        TRY(m_swaps->forward());
        return enter(Phase::Finishing);
    }

    Result<std::vector<std::string>> end() {
        const History::Pending pending{*std::exchange(m_phase, std::nullopt), m_record};
        Result<std::vector<std::string>> notes;
        if (m_swaps)
            notes = windUp(m_history, pending, m_journal, *m_swaps);
        else
            std::ignore = m_history.abandon(pending);
        m_endedCleanly = notes.has_value();
        m_history.release();
        return notes;
    }

    Result<std::string> keptFileOf(const PastStep& step) {
        if (m_keptEdits.empty())
            for (std::size_t index = 0; index < m_journal.edits.size(); ++index)
                if (m_journal.edits[index].isKept()) m_keptEdits.emplace(m_journal.edits[index].path, index);
        const std::string path = joinPath(step.root, step.path);
        if (const auto kept = m_keptEdits.find(path); kept != m_keptEdits.end())
            return m_record.keptFile(kept->second);
        return Failure(Error{fmt::format("the undo took nothing away from {}", path), Fault::Failed, ENOENT});
    }

    History m_history;
    Record m_record;
    Journal m_journal;
    std::optional<Swaps> m_swaps;
    std::optional<Phase> m_phase = Phase::Preparing; ///< Until it has ended.
    bool m_endedCleanly = false;
    std::map<std::string_view, std::size_t> m_keptEdits;
};

Result<std::optional<Journal>> readLast(const std::string& folder, Detail detail) {
    // `last` is out of date while a committed transaction has not been cleared away.
    if (readLink(AT_FDCWD, joinPath(folder, nameOf(Phase::Finishing)))) TRY(claimIdle(folder));
    return readJournal(History::lastIn(folder).journalFile(), detail);
}

} // namespace
} // namespace apply

Result<std::unique_ptr<Transaction>> Transaction::prepare(const std::string& history, Plan plan) {
    apply::History claimed = TRY(apply::claimIdle(history));
    apply::Journal journal{.summary = {protocol::newId('a'), currentTime()}};
    // A damaged record ends what can be undone, but must not stop new work.
    const auto last = lastApplySummary(history);
    if (!last && last.error().code != 0) return Failure(last.error());
    if (last && *last) journal.previous = (*last)->id;
    return apply::JournalledTransaction::start(std::move(claimed), std::move(journal), std::move(plan), {});
}

Result<std::unique_ptr<Transaction>> Transaction::prepareUndo(const std::string& history, Plan more) {
    apply::History claimed = TRY(apply::claimIdle(history));
    const auto last = TRY(apply::readLast(history, apply::Detail::Everything));
    if (!last) return refuse("there is no apply to undo");
    const apply::Record record = claimed.recordOf(last->summary.id);
    apply::Disk disk = TRY(apply::Disk::open());
    std::vector<apply::Wish> wishes;
    for (std::size_t index = 0; index < last->edits.size(); ++index)
        if (const apply::Edit& edit = last->edits[index]; edit.undoable && edit.changes())
            wishes.push_back(TRY(apply::reverseOf(edit, record.keptFile(index), disk)));
    return apply::JournalledTransaction::start(
        std::move(claimed), {.summary = last->summary, .isUndo = true, .previous = last->previous},
        std::move(more), std::move(wishes));
}

Result<std::optional<Applied>> lastApply(const std::string& history) {
    auto journal = TRY(apply::readLast(history, apply::Detail::Everything));
    if (!journal) return std::nullopt;
    return apply::appliedFrom(std::move(*journal));
}

Result<std::optional<protocol::PastApply>> lastApplySummary(const std::string& history) {
    const auto journal = TRY(apply::readLast(history, apply::Detail::Summary));
    if (!journal) return std::nullopt;
    return journal->summary;
}

Result<std::optional<RolledBack>> recover(const std::string& history) {
    if (::access(history.c_str(), F_OK) < 0 && errno == ENOENT) return std::nullopt;
    apply::History claimed = TRY(apply::History::claim(history));
    auto rolledBack = TRY(apply::windUpPending(claimed));
    for (const apply::Record& undo : TRY(claimed.undos())) {
        const auto journal = TRY(apply::readJournal(undo.journalFile(), apply::Detail::Everything));
        if (!journal || journal->memo.empty()) TRY(undo.remove());
    }
    return rolledBack;
}

Result<std::optional<InterruptedUndo>> interruptedUndo(const std::string& history) {
    apply::History claimed = TRY(apply::claimIdle(history));
    for (const apply::Record& undo : TRY(claimed.undos())) {
        auto journal = TRY(apply::readJournal(undo.journalFile(), apply::Detail::Everything));
        auto undone = TRY(apply::readJournal(undo.undoneJournalFile(), apply::Detail::Everything));
        if (journal && undone)
            return InterruptedUndo{
                apply::appliedFrom(std::move(*undone)),
                apply::JournalledTransaction::committed(std::move(claimed), undo, std::move(*journal))};
    }
    return std::nullopt;
}

Result<> expireHistory(const std::string& history, Time time) {
    if (::access(history.c_str(), F_OK) < 0 && errno == ENOENT) return {};
    return TRY(apply::claimIdle(history)).forgetBefore(time);
}

} // namespace gatehouse::stage
