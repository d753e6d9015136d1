#pragma once

#include "broker/clients/setup/change_set.h"

namespace gatehouse::setup {

/// An MCP server in a client's settings.
struct ServerEntry {
    std::string file;
    Keys keys;
    json::object settings;
    std::string project;                  ///< Set if the client has it only in this folder.
    std::vector<std::string> deniedTools; ///< Those that the client withholds.
    std::string obstacle;                 ///< Why it must stay, as far as the client's settings show.

    const std::string& name() const { return keys.back(); }

    /// Of the steps that move it.
    std::string purpose() const;
};

bool isMovingPurpose(std::string_view purpose);

/// The user's, and those of the projects that are known, `folder` among them. Gatehouse's own are left out.
Result<std::vector<ServerEntry>> findServers(const Layout& layout, ChangeSet& changes,
                                             const std::string& folder);

/// A sentence for each list of servers that the client overlooks, since it has another client's key or is in
/// the wrong file.
Result<std::vector<std::string>> notesOnMisplacedServers(const Layout& layout, ChangeSet& changes,
                                                         const std::string& folder);

} // namespace gatehouse::setup
