#pragma once

#include "app/shared/command_line.h"

namespace gatehouse::app {

/// run and mcp: the ways in for an agent.
void addAgentCommands(Command& program);

/// hook: the way in for a client's own tools.
void addHookCommand(Command& program);

/// Inside a sandbox, says that any command but mcp and hook is not to be had. It explains: the sandbox
/// enforces.
Result<> checkAvailableHere(const std::vector<std::string>& words);

/// consent, grants and sessions: the person's say.
void addConsentCommands(Command& program);

/// status, serve and stop.
void addBrokerCommands(Command& program);

/// Replaces this program with another of ours. Returns only to say why it could not.
Result<> become(protocol::Program program, std::vector<std::string> arguments);

} // namespace gatehouse::app
