#pragma once

#include "sandbox/os/error.h"

namespace gatehouse::sandbox::files {

/// The RE2 pattern for the relative paths that a glob takes in. It knows `*`, `?`, `[a-z]`, `{a,b}` and
/// `**`, which crosses folders. A glob without a slash matches a file's name in any folder.
Result<std::string> globToPattern(std::string_view glob);

} // namespace gatehouse::sandbox::files
