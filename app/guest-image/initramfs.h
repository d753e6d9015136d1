#pragma once

#include "sandbox/os/error.h"

#include <vector>

namespace gatehouse::image {

/// An archive with /init, and in /modules the `wanted` modules of the folder `modules` and all that they
/// need. The same files give the same bytes.
Result<std::string> makeInitramfs(const std::string& init, const std::string& modules,
                                  const std::vector<std::string>& wanted);

} // namespace gatehouse::image
