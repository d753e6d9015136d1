#pragma once

#include "broker/audit/database.h"
#include "broker/audit/reader.h"
#include "broker/audit/vault.h"

// Reading a call's events and payloads back together.
namespace gatehouse::audit {

Result<CallSummary> readSummary(Database& database, Event started);
Result<CallStory> readStory(Database& database, Vault& vault, const std::string& call,
                            const StoryLimits& limits);
Result<NetworkUse> readNetworkUse(Database& database, Vault& vault, const std::string& call, NetworkUse use);
Result<Content> readPayload(Database& database, Vault& vault, const Event& event, std::string_view role);

Failure unknownCall(const std::string& call);

} // namespace gatehouse::audit
