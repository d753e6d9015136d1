#include "broker/stage/apply/swaps.h"

#include "broker/stage/apply/locks.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <cstdio>
#include <ranges>

namespace gatehouse::stage::apply {
namespace {

constexpr std::size_t kMostHeldFolders = 128;

Result<> swapTo(Disk& disk, const Unit& unit, Side side) {
    const Side other = side == Side::Old ? Side::New : Side::Old;
    if (unit.top().on(other).kind == FileKind::Missing) return disk.move(unit.spare, unit.path());
    if (unit.top().on(side).kind == FileKind::Missing) return disk.move(unit.path(), unit.spare);
    return disk.exchange(unit.path(), unit.spare);
}

} // namespace

Swaps::Swaps(const Journal& journal, Record record, Start start)
    : m_journal(journal),
      m_record(std::move(record)),
      m_start(start),
      m_units(unitsOf(journal, m_record.tag())),
      m_unitsTried(start == Start::AfterCrash ? m_units.size() : 0),
      m_modesTried(start == Start::AfterCrash) {}

Result<> Swaps::holdFolders(Disk& disk) {
    for (const Unit& unit : m_units) {
        if (m_heldFolders.size() == kMostHeldFolders) break;
        if (m_heldFolders.contains(parentOf(unit.spare))) continue;
        TRY(disk.lookAt(unit.spare, [&](const Fd& folder, const std::string&) -> Result<> {
            m_heldFolders[parentOf(unit.spare)] = TRY(openBeneath(folder, "", O_PATH));
            return {};
        }));
    }
    return {};
}

bool Swaps::matches(const FileState& found, const FileState& wanted) const {
    const unsigned lent = m_start == Start::AfterCrash ? lendableRights(wanted.kind) & ~wanted.mode : 0;
    return found.kind == wanted.kind && found.sha256 == wanted.sha256 && (found.mode & ~lent) == wanted.mode;
}

Result<std::optional<std::string>> Swaps::firstDifference(Disk& disk, const Unit& unit,
                                                          const std::string& place, Side side) const {
    // The folders hold nothing more if they list no more names than the edits account for.
    std::size_t entries = 0;
    std::size_t listed = 1;
    for (const Edit& edit : unit.edits) {
        const FileState& wanted = edit.on(side);
        if (wanted.kind == FileKind::Missing && &edit != &unit.top()) continue;
        const std::string path = unit.pathAt(place, edit);
        if (!matches(TRY(disk.examine(path)).state, wanted)) return edit.path;
        ++entries;
        if (wanted.kind == FileKind::Folder) listed += TRY(disk.list(path)).size();
    }
    if (listed != entries) return unit.path();
    return std::nullopt;
}

Result<bool> Swaps::holds(Disk& disk, const Unit& unit, const std::string& place, Side side) const {
    return !TRY(firstDifference(disk, unit, place, side));
}

Result<bool> Swaps::changeFolderMode(Disk& disk, const Edit& edit, Side from, Side to) const {
    if (!matches(TRY(disk.stat(edit.path)).state, edit.on(from))) return false;
    TRY(disk.setMode(edit.path, edit.on(to).mode));
    return true;
}

Result<> Swaps::forward() {
    Disk disk = TRY(Disk::open());
    for (const Edit& edit : m_journal.edits) {
        const bool onlyItsModeChanges = edit.staysFolder() && edit.changes();
        const bool isCondition = !edit.changes() && !edit.implied && !edit.staysFolder();
        if ((onlyItsModeChanges || isCondition) && TRY(disk.examine(edit.path)).state != edit.before)
            return changedMeanwhile({edit.path});
    }
    for (const Unit& unit : m_units) {
        const auto swapped = swapTo(disk, unit, Side::New);
        if (swapped || TRY(disk.has(Disk::detourOf(unit.spare)))) ++m_unitsTried;
        // A power cut may keep a later rename and lose this one, and git reads its refs before we recover.
        if (swapped && unit.addsGitObjects()) TRY(disk.flush());
        if (swapped) continue;
        errno = swapped.error().code;
        return errno == EEXIST || isAbsence(swapped.error()) ? changedMeanwhile({unit.path()})
                                                             : systemError("change", unit.path());
    }
    // Only a look after the swap leaves no moment in which an edit could go unseen.
    for (const Unit& unit : m_units) {
        if (unit.top().before.kind == FileKind::Missing) continue;
        if (const auto edited = TRY(firstDifference(disk, unit, unit.spare, Side::Old)))
            return changedMeanwhile({*edited});
    }
    m_modesTried = true;
    for (const Edit& edit : m_journal.edits | std::views::reverse)
        if (edit.staysFolder() && edit.changes() && !TRY(changeFolderMode(disk, edit, Side::Old, Side::New)))
            return changedMeanwhile({edit.path});
    return disk.flush();
}

Result<std::vector<std::string>> Swaps::back(const std::string& rescueFolder) {
    Disk disk = TRY(Disk::open());
    for (const Edit& edit : m_journal.edits)
        if (m_modesTried && edit.staysFolder() && edit.changes())
            TRY(changeFolderMode(disk, edit, Side::New, Side::Old));

    bool gitMovedOn = false;
    for (const Unit& unit : std::span(m_units).first(m_unitsTried) | std::views::reverse) {
        // What the person has committed since may need the new objects.
        if (gitMovedOn && unit.addsToGit()) continue;
        if (unit.addsGitObjects()) TRY(disk.flush()); // first, nothing on the disk may name them
        if (TRY(putBack(disk, unit))) continue;
        gitMovedOn = gitMovedOn || !unit.top().undoable;
        TRY(rescue(disk, unit, rescueFolder));
    }
    TRY(disk.flush());
    return std::exchange(m_notes, {});
}

/// False if it cannot be done without overwriting the person's work.
Result<bool> Swaps::putBack(Disk& disk, const Unit& unit) {
    TRY(endDetour(disk, unit));
    const bool hasSpare = TRY(disk.has(unit.spare));
    const bool spareIsNew = TRY(holds(disk, unit, unit.spare, Side::New));
    if (spareIsNew && hasSpare) return true;
    const bool isNew = TRY(holds(disk, unit, unit.path(), Side::New));
    if (spareIsNew && !isNew) return true;

    if (isNew && hasSpare == (unit.top().before.kind != FileKind::Missing)) {
        TRY(swapTo(disk, unit, Side::Old));
        if (!TRY(holds(disk, unit, unit.spare, Side::New))) TRY(setAside(disk, unit, unit.spare));
        return true;
    }
    if (hasSpare && !TRY(holds(disk, unit, unit.spare, Side::Old))) TRY(setAside(disk, unit, unit.spare));
    return holds(disk, unit, unit.path(), Side::Old);
}

/// Takes an exchange in three steps to one of its ends.
Result<> Swaps::endDetour(Disk& disk, const Unit& unit) {
    const std::string detour = Disk::detourOf(unit.spare);
    if (!TRY(disk.has(detour))) return {};
    if (!TRY(disk.has(unit.path()))) return disk.move(detour, unit.path());
    return TRY(disk.has(unit.spare)) ? setAside(disk, unit, detour) : disk.move(detour, unit.spare);
}

/// For what is neither side: the person wrote it, and it exists nowhere else.
Result<> Swaps::setAside(Disk& disk, const Unit& unit, const std::string& place) {
    constexpr std::size_t kLongestStem = 180;
    const std::string name =
        fmt::format("{}.saved{}", baseName(unit.path()).substr(0, kLongestStem), baseName(place));
    const std::string saved = joinPath(parentOf(place), name);
    TRY(disk.move(place, saved));
    m_notes.push_back(
        fmt::format("Two versions of {} were written at once. The other is {}.", unit.path(), saved));
    return {};
}

Result<> Swaps::rescue(Disk& disk, const Unit& unit, const std::string& folder) {
    std::string note = fmt::format("{} has changed since, and was left as it is.", unit.path());
    for (std::size_t index = unit.first; index < unit.first + unit.edits.size(); ++index) {
        if (!TRY(disk.has(m_record.keptFile(index)))) continue;
        const std::string place = folder + m_journal.edits[index].path;
        TRY(makePrivateFolders(parentOf(place)));
        TRY(check(::rename(m_record.keptFile(index).c_str(), place.c_str()), "rescue", place));
        for (std::string above = parentOf(place); above != "/"; above = parentOf(above))
            if (isWithin(above, parentOf(parentOf(folder)))) disk.changedFolder(above);
    }
    if (std::ranges::any_of(unit.edits, &Edit::isKept))
        note += fmt::format(" What it was before is at {}.", folder + unit.path());
    m_notes.push_back(std::move(note));
    return {};
}

Result<> Swaps::clearAway(Side side) {
    Disk disk = TRY(Disk::open());
    const Side unwanted = side == Side::Old ? Side::New : Side::Old;
    for (const Unit& unit : m_units)
        if (unit.top().on(unwanted).kind != FileKind::Missing || side == Side::Old)
            TRY(disk.remove(unit.spare));
    for (const Unit& unit : std::span(m_units).subspan(m_unitsTried))
        if (const auto held = m_heldFolders.find(parentOf(unit.spare)); held != m_heldFolders.end())
            std::ignore = Disk::removeIn(held->second, baseName(unit.spare));
    TRY(releaseLocks(disk, m_journal.locks, m_record.tag()));
    if (m_start == Start::AfterCrash) TRY(takeBackLentRights(disk, side));
    return disk.flush();
}

Result<> Swaps::takeBackLentRights(Disk& disk, Side side) const {
    for (const Edit& edit : m_journal.edits | std::views::reverse) {
        if (!lacksRights(edit.before) && !lacksRights(edit.after)) continue;
        const FileState& wanted = edit.on(side);
        const FileState found = TRY(disk.stat(edit.path)).state;
        const unsigned difference = found.mode ^ wanted.mode;
        if (found.kind == wanted.kind && difference != 0 && (difference & ~lendableRights(wanted.kind)) == 0)
            TRY(disk.setMode(edit.path, wanted.mode));
    }
    return {};
}

} // namespace gatehouse::stage::apply
