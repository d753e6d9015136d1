#pragma once

#include "sandbox/os/fd.h"

#include <functional>

namespace gatehouse::sandbox {

/// An overlay refuses to rename a folder that its lower layer has. This makes the folder anew in the upper
/// layer, with the same contents, modes and times, by steps that any process in the sandbox could take. After
/// a failure the tree looks as it did. `isWanted` is asked between files, while they are copied.
Result<> makeMovable(const Fd& parent, const std::string& name, const std::function<bool()>& isWanted);

} // namespace gatehouse::sandbox
