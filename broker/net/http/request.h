#pragma once

#include "broker/net/http/reader.h"
#include "broker/protocol/endpoint.h"
#include "sandbox/os/names.h"

// What the gate must know about a request before it lets it out.
namespace gatehouse::net {

enum class Scheme { Http, Https };
constexpr auto namesOf(Scheme) {
    return names("http", "https");
}

/// Refuses one that a server could read otherwise than the gate does, or that would open a tunnel.
Result<> checkUnambiguous(const Head& request);

/// Whether its Host, and its target if that is a URL, name this endpoint.
bool isAddressedTo(const Head& request, Scheme scheme, const protocol::Endpoint& endpoint);

/// As the server will understand it.
std::string requestedUrl(const Head& request, Scheme scheme, const protocol::Endpoint& endpoint);

/// Drops each offer to change protocol but WebSocket's, since the gate could not read on. True if that stays.
bool keepOnlyWebSocketOffer(Headers& headers);

} // namespace gatehouse::net
