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

/// What a client says of itself in `initialize`, or in each stateless request.
struct ClientInfo {
    std::string name; ///< Such as "claude-code 2.1.0". Empty if it does not say.
    json::object capabilities;
};
ClientInfo clientIn(const json::object& params);

/// A request's `_meta` without what only concerns the way from the client to us.
json::object metaForServer(const json::object& params);

enum class LogLevel { Debug, Info, Notice, Warning, Error, Critical, Alert, Emergency };
constexpr auto namesOf(LogLevel) {
    return names("debug", "info", "notice", "warning", "error", "critical", "alert", "emergency");
}

/// From which level on a stateless request wants log messages, if at all.
std::optional<LogLevel> logLevelIn(const json::object& params);

/// What the client is told that it may use.
struct Offer {
    json::object capabilities;
    std::string instructions;
};

/// Servers may start late, so with any behind the gateway this has all that one could bring.
json::object ownCapabilities(bool hasServers);

/// From one server's {capabilities, instructions?}, as much as the gateway relays.
Offer offerOf(const json::object& introduction);

/// The result of `initialize`, or for the stateless revision of `server/discover`.
json::object greetingFor(Revision revision, const Offer& offer);

enum class ResultType { Complete, InputRequired };
constexpr auto namesOf(ResultType) {
    return names("complete", "input_required");
}

/// Adds what every stateless result has.
void markStateless(json::object& result, ResultType type);

/// Adds what a stateless list has. A list depends on the policy, so it is stale at once.
void markUncacheable(json::object& result);

/// The `_meta` that ties a message to a `subscriptions/listen` request.
json::object subscriptionMeta(const json::value& id);

} // namespace gatehouse::mcp
