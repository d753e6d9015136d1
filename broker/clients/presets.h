#pragma once

#include "broker/policy/policy.h"

/// What Gatehouse knows about each agent client. The command line links this, so it stays light.
namespace gatehouse::clients {

/// For claude, codex and gemini, by the base name of `program`. Where `caller` gives the model's base URL,
/// its keys are bound to that host in place of the usual one.
std::optional<policy::Preset> presetFor(std::string_view program, const Environment& caller);

/// A known client's command line with the flags that suit a sandbox, unless it makes its own choice of
/// them. Any other command line is returned as it is.
std::vector<std::string> withPresetFlags(std::vector<std::string> words,
                                         const Environment& caller = currentEnvironment());

} // namespace gatehouse::clients
