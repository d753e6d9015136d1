#pragma once

#include "broker/clients/setup/layout.h"
#include "sandbox/os/process.h"

namespace gatehouse::setup {

struct Expansion {
    std::string text;           ///< With "." for the workspace.
    bool hasCredential = false; ///< One of its variables is named as a credential is.
    bool hasWorkspace = false;
};

/// Fills in variables as that client would, from `environment`. An error says why the server cannot be moved.
Result<Expansion> expandVariables(std::string_view written, Client client, const Environment& environment);

Result<std::string> valueOfVariable(const std::string& name, const Environment& environment);

/// The NAME=VALUE lines of a .env file.
Result<Environment> readVariablesFile(const std::string& path);

} // namespace gatehouse::setup
