#pragma once

#include "broker/policy/document.h"
#include "broker/policy/pattern_reader.h"

// What [defaults], [agents.NAME] and [servers.NAME] have in common.
namespace gatehouse::policy {

/// Changes in `table` only what `written` names. The caller checks which keys it may have.
Result<AgentTable> readSettings(const Value& written, AgentTable table, PatternReader& patterns);

Result<Duration> readDuration(const Value& value);
Result<> checkVariableName(const std::string& name, Position at);

/// Whether a stored secret can have this name.
bool isSecretName(std::string_view name);

/// The name of one, where "ssh-agent" will not do.
Result<std::string> readStoredSecret(const Value& value);

} // namespace gatehouse::policy
