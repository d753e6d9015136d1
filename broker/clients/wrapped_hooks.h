#pragma once

#include "sandbox/host/host.h"

namespace gatehouse::clients {

/// The read-only files that make a wrapped client run `gatehouse hook`.
struct WrappedHooks {
    sandbox::GeneratedFiles system; ///< By absolute path.
    std::string homeFolder;         ///< Relative to HOME, for a client that will not read those.
    sandbox::GeneratedFiles inHomeFolder;
};

/// For a preset's name. `program` is the command line's path in a sandbox.
WrappedHooks wrappedHooks(std::string_view preset, const std::string& program);

} // namespace gatehouse::clients
