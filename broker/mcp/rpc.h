#pragma once

#include "broker/mcp/lines.h"
#include "sandbox/os/json.h"

// JSON-RPC 2.0, as MCP uses it.
namespace gatehouse::mcp {

constexpr std::string_view kCallMethod = "tools/call";

enum class ErrorCode {
    Parse = -32700,
    InvalidRequest = -32600,
    UnknownMethod = -32601,
    InvalidParams = -32602,
    Internal = -32603,
    UnsupportedRevision = -32022
};

struct RpcError {
    ErrorCode code = ErrorCode::Internal;
    std::string message;
    json::object data;
};

/// One message from the client, as far as it could be read.
struct Message {
    std::optional<json::value> id; ///< None if it gets no answer; null if its own could not be read.
    std::string method;
    json::object params;
    std::optional<RpcError> flaw; ///< Why it must not be acted on.
};

struct Received {
    std::vector<Message> messages;
    bool isBatch = false;
};

/// Never fails: what cannot be read comes back as one message with a flaw.
Received readLine(const Line& line);

json::object makeResult(json::value id, json::object result);
json::object makeError(json::value id, RpcError error);
json::object makeNotification(std::string_view method, json::object params = {});

} // namespace gatehouse::mcp
