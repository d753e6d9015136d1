#pragma once

#include "broker/policy/roots.h"

namespace gatehouse::policy {

/// Fills in what is hidden and read-only in one tree, leaving out the trees inside it. It enters only folders
/// on the way to a landmark, and lists only those in which a wildcard could match. False if the tree cannot
/// be examined.
Result<bool> restrictTree(VisibleTree& tree, const FileAccess& access, const Roots& roots,
                          FolderReader& reader);

} // namespace gatehouse::policy
