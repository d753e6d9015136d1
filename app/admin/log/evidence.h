#pragma once

#include "sandbox/os/error.h"

// A key that was kept elsewhere, and may have been through an editor or a mail program.
namespace gatehouse::app {

/// `keyOrFile` is a verifier key, or the name of a file that holds one.
Result<std::string> readKeptKey(const std::string& keyOrFile);

} // namespace gatehouse::app
