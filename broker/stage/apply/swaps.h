#pragma once

#include "broker/stage/apply/history.h"

namespace gatehouse::stage::apply {

/// Moves the real files between the two sides of a journal. Which side a unit is on is read from the files
/// themselves, so all but forward() can be cut short and run again.
class Swaps {
public:
    /// After a crash nothing is known of how far it got, and rights may still be lent.
    enum class Start { Fresh, AfterCrash };

    Swaps(const Journal& journal, Record record, Start start);

    const std::vector<Unit>& units() const { return m_units; }

    /// Holds the spares' folders open, to find them even if the person renames one.
    Result<> holdFolders(Disk& disk);

    /// Swaps every unit in, and checks that what came out is what was meant to.
    Result<> forward();

    /// Swaps them back. One that has been changed since stays, and its old files go to `rescueFolder`.
    /// Gives a sentence for each of those.
    Result<std::vector<std::string>> back(const std::string& rescueFolder);

    /// Removes the spares and locks, once the real files are wholly on one side.
    Result<> clearAway(Side side);

private:
    bool matches(const FileState& found, const FileState& wanted) const;
    Result<std::optional<std::string>> firstDifference(Disk& disk, const Unit& unit, const std::string& place,
                                                       Side side) const;
    Result<bool> holds(Disk& disk, const Unit& unit, const std::string& place, Side side) const;
    Result<bool> changeFolderMode(Disk& disk, const Edit& edit, Side from, Side to) const;
    Result<bool> putBack(Disk& disk, const Unit& unit);
    Result<> endDetour(Disk& disk, const Unit& unit);
    Result<> setAside(Disk& disk, const Unit& unit, const std::string& place);
    Result<> rescue(Disk& disk, const Unit& unit, const std::string& folder);
    Result<> takeBackLentRights(Disk& disk, Side side) const;

    const Journal& m_journal;
    Record m_record;
    Start m_start;
    std::vector<Unit> m_units;
    std::size_t m_unitsTried;
    bool m_modesTried;
    std::map<std::string, Fd> m_heldFolders;
    std::vector<std::string> m_notes;
};

} // namespace gatehouse::stage::apply
