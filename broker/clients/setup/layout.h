#pragma once

#include "broker/clients/hook_settings.h"
#include "broker/clients/setup/document.h"

namespace gatehouse::setup {

using Client = clients::HookClient;

/// Gatehouse's name among a client's servers.
constexpr const char* kOwnEntry = "gatehouse";

/// Where a client keeps the user's settings, given the variables that move them.
struct Layout {
    Client client = Client::Claude;
    std::string title;
    std::string program;
    std::string folder;
    std::string serversFile;
    std::string serversKey = "mcpServers";
    std::string hooksFile;
    std::string toolsFile;   ///< Where its own tools are turned off, if they can be.
    std::string projectFile; ///< Where a project lists servers of its own, from the project's folder.

    static Layout of(Client client);

    /// Whether the client seems to be installed.
    bool isFound() const;
};

Syntax syntaxOf(std::string_view path);

/// The first program of that name on `searchPath`, or empty.
std::string findProgram(const std::string& name, std::string_view searchPath);

} // namespace gatehouse::setup
