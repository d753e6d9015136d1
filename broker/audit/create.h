#pragma once

#include "broker/protocol/home.h"

namespace gatehouse::audit {

/// Makes an empty log with a new name and new keys, in a home that has no log. It appears whole or not
/// at all. Whatever an earlier log left behind is first moved into a folder of its own, whose path is given.
/// That is empty if there was no earlier log.
Result<std::string> createLog(const protocol::Home& home);

/// Moves whatever there is of the log and its keys into a new folder, and gives that folder's path.
Result<std::string> setLogAside(const protocol::Home& home);

} // namespace gatehouse::audit
