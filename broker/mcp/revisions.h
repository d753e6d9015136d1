#pragma once

#include "broker/mcp/rpc.h"

// What differs between revisions of MCP.
namespace gatehouse::mcp {

/// All but the last begin with `initialize`. The last has no handshake: each request names it.
enum class Revision { November2024, March2025, June2025, November2025, Stateless };
constexpr auto namesOf(Revision) {
    return names("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28");
}

/// The revision to answer an `initialize` with: the client's, or else our newest that has a handshake.
Revision negotiate(const json::object& params);

/// Whether a request names its own revision, and so gets its answer in the stateless form.
bool isStateless(const json::object& params);

/// The error for a stateless request that names a revision we do not speak.
std::optional<RpcError> checkRevision(const json::object& params);

/// Such as "claude-code 2.1.0", from `initialize` or a stateless request. Empty if it does not say.
std::string clientNameIn(const json::object& params);

json::object initializeResult(Revision revision, std::string_view instructions);
json::object discoverResult(std::string_view instructions);

/// Adds what every stateless result has.
void markComplete(json::object& result);

/// Adds what a stateless list has. A list depends on the policy, so it is stale at once.
void markUncacheable(json::object& result);

/// The `_meta` that ties a message to a `subscriptions/listen` request.
json::object subscriptionMeta(const json::value& id);

} // namespace gatehouse::mcp
