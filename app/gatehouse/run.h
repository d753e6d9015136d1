#pragma once

#include "broker/protocol/home.h"

namespace gatehouse::app {

struct RunRequest {
    protocol::Home home;
    std::string agent;
    std::string workspace;     ///< A real path.
    std::string currentFolder; ///< The command starts here, if that is in the workspace.
    std::vector<std::string> words;
    std::string preset;             ///< Its name, or empty.
    std::vector<std::string> ports; ///< To open on the desktop's loopback.
    std::string token;              ///< Its value, if one is shown. Then `agent` may be empty.
};

/// Runs a command in a session of its own, with our streams, signals and terminal, and gives the status to
/// exit with.
int runInSandbox(const RunRequest& request);

} // namespace gatehouse::app
