#pragma once

#include "sandbox/os/error.h"

#include <vector>

// Keys and checkpoints that were kept elsewhere, and may have been through an editor or a mail program.
namespace gatehouse::app {

/// `keyOrFile` is a verifier key, or the name of a file that holds one.
Result<std::string> readKeptKey(const std::string& keyOrFile);

/// The one or more signed checkpoints in a file.
Result<std::vector<std::string>> readKeptCheckpoints(const std::string& file);

} // namespace gatehouse::app
