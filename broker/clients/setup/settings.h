#pragma once

#include "broker/clients/setup/change_set.h"

namespace gatehouse::setup {

/// What becomes of the client's own shell, file and fetch tools.
enum class OwnTools { Off, Hooked };

/// `command`, `args` and perhaps `env`, as any MCP client takes them.
json::object plainEntry(const protocol::Home& home, const std::string& agent,
                        const std::string& workspace = {});

/// Adds Gatehouse to the client, in place of what an earlier connect set up in another way. Gives sentences
/// on what is still outside Gatehouse.
Result<std::vector<std::string>> addGatehouse(ChangeSet& changes, const Layout& layout,
                                              const protocol::Home& home, OwnTools tools);

} // namespace gatehouse::setup
