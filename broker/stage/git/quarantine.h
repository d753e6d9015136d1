#pragma once

#include "broker/stage/git/library.h"
#include "broker/stage/git/site.h"

#include <git2/types.h>

// Staged objects are copied to a private object folder, and libgit2 reads them only there.
namespace gatehouse::stage::git {

/// Relative to an object folder.
std::string loosePath(const Id& id);

Result<Id> hashOf(git_object_t type, std::string_view contents);

struct LooseObject {
    Id id;
    std::string bytes; ///< Of its file.
};
Result<LooseObject> makeLoose(git_object_t type, std::string_view contents);

Result<> keepLoose(const std::string& quarantine, const LooseObject& object);

/// Copies one loose object, once it is known to be whole and to have that id. False if none is staged.
Result<bool> admitLoose(const std::string& quarantine, const Site& site, StagedView& view, const Id& id);

/// Copies the staged packs that are not there yet, and indexes them afresh.
Result<> admitPacks(const std::string& quarantine, const Site& site, StagedView& view);

} // namespace gatehouse::stage::git
