#pragma once

#include "broker/stage/apply/transaction.h"

namespace gatehouse::stage {

/// For an undo that could not be staged again. Its own copies go with it, and may be all that is left of the
/// agent's work, so this keeps them. The error gives `cause`, and says where they are.
Failure rescueUndone(const std::string& history, Transaction& undone, const Applied& applied,
                     const Error& cause);

bool hasRescuedFiles(const std::string& history);

} // namespace gatehouse::stage
