#pragma once

#include "broker/stage/apply/history.h"
#include "broker/stage/apply/survey.h"

// The part of a transaction that takes space.
namespace gatehouse::stage::apply {

/// Builds a unit's new side under its spare name. `wishes` has one entry for each edit of the journal.
Result<> makeSpare(Disk& disk, const Unit& unit, const std::vector<const Wish*>& wishes);

/// Puts all that the edits replace or delete into the record: as another name of the file if it can, or as a
/// copy.
Result<> keepOldFiles(Disk& disk, const std::vector<Edit>& edits, const Record& record);

} // namespace gatehouse::stage::apply
