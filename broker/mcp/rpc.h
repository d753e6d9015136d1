#pragma once

#include "broker/mcp/lines.h"
#include "broker/protocol/rpc_codes.h"
#include "sandbox/os/json.h"

// JSON-RPC 2.0, as MCP uses it.
namespace gatehouse::mcp {

constexpr std::string_view kCallMethod = "tools/call";

using ErrorCode = protocol::RpcCode;

struct RpcError {
    ErrorCode code = ErrorCode::Internal;
    std::string message;
    std::optional<json::value> data;
};

/// What a request comes to.
using Answer = std::expected<json::object, RpcError>;

inline Answer rpcFailure(ErrorCode code, std::string message) {
    return std::unexpected(RpcError{code, std::move(message)});
}

/// Takes one message for the client.
using Send = std::function<void(json::value)>;

/// One message from the client, as far as it could be read.
struct Message {
    std::optional<json::value> id; ///< None if it gets no answer; null if its own could not be read.
    std::string method;
    json::object params;
    std::optional<RpcError> flaw;         ///< Why it must not be acted on.
    std::optional<json::object> response; ///< Set if it is no request but a response: the whole of it.
};

struct Received {
    std::vector<Message> messages;
    bool isBatch = false;
};

/// Never fails: what cannot be read comes back as one message with a flaw.
Received readLine(const Line& line);

json::object makeResult(json::value id, json::object result);
json::object makeError(json::value id, RpcError error);
json::object makeRequest(json::value id, std::string_view method, json::object params);
json::object makeNotification(std::string_view method, json::object params = {});

} // namespace gatehouse::mcp
