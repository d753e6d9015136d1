#pragma once

#include "broker/stage/apply/disk.h"
#include "broker/stage/apply/journal.h"

namespace gatehouse::stage::apply {

/// How far a transaction has come, which decides what a crash leads to.
enum class Phase {
    Preparing, ///< The real files are old, and spares may be half made: remove them.
    Swapping,  ///< Any unit may have been swapped: swap it back.
    Finishing, ///< The real files are new: remove what was swapped out.
};
constexpr auto namesOf(Phase) {
    return names("preparing", "swapping", "finishing");
}

/// One transaction's folder in a history.
struct Record {
    std::string folder;

    std::string tag() const;
    std::string journalFile() const { return folder + "/journal"; }
    Result<> remove() const;

    /// In an undo's record: the journal of its apply.
    std::string undoneJournalFile() const { return folder + "/undone"; }

    /// What was at the path of an edit.
    std::string keptFile(std::size_t edit) const { return fmt::format("{}/{}", folder, edit); }
};

/// The private folder of journals and undo data:
///
///     applies/ID/   an apply's record
///     undos/TAG/    an undo's, for as long as it is needed
///     last          a link to the newest apply
///     PHASE         a link to the record of the transaction under way. Renaming it takes no space.
///     rescued/TAG/  old files that a rollback could not put back
class History {
public:
    struct Pending {
        Phase phase;
        Record record;
    };

    /// Keeps every other user out. Where one is at work, the error has code EBUSY.
    static Result<History> claim(const std::string& folder);
    History(History&&) = default;
    ~History() { release(); }
    void release();

    Result<std::optional<Pending>> pending() const;
    static Record lastIn(const std::string& folder) { return {folder + "/last"}; }
    Record recordOf(const std::string& apply) const { return {path("applies/" + apply)}; }
    std::string rescueFolder(const Record& record) const { return path("rescued/" + record.tag()); }

    /// Starts Phase::Preparing.
    Result<Record> begin(const Journal& journal);
    Result<> advance(Phase from, Phase to);

    /// Ends Phase::Finishing: an apply becomes the last, and an undo takes the last away.
    Result<> conclude(const Record& record, const Journal& journal);

    /// Ends a phase and leaves no record.
    Result<> abandon(const Pending& pending);

    Result<std::vector<Record>> undos() const;
    Result<> forgetBefore(Time time);

private:
    History(std::string folder, Fd handle) : m_folder(std::move(folder)), m_handle(std::move(handle)) {}
    std::string path(std::string_view name) const;

    std::string m_folder;
    Fd m_handle;
};

} // namespace gatehouse::stage::apply
