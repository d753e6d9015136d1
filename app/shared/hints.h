#pragma once

#include "broker/protocol/home.h"

// Commands for a person to type next. They leave out each option whose default would do here, and are not
// escaped.
namespace gatehouse::app {

constexpr const char* kDefaultAgent = "default";

/// The real path of the current folder; empty if it has been removed.
std::string currentFolder();

/// `gatehouse WORDS…`
std::string commandToType(const protocol::Home& home, const std::vector<std::string>& words);

/// `gatehouse changes WORDS…`, for that agent and workspace.
std::string changesCommand(const protocol::Home& home, const std::string& agent, const std::string& workspace,
                           std::vector<std::string> words);

} // namespace gatehouse::app
