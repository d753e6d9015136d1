#pragma once

#include "broker/protocol/rpc_codes.h"
#include "sandbox/os/json.h"

// JSON-RPC messages for a server. A "response" without its envelope is {result} or {error}.
namespace gatehouse::gateway {

using protocol::RpcCode;

json::object rpcNotification(std::string_view method, json::object params = {});
json::object rpcRequest(std::int64_t id, std::string_view method, json::object params);
json::object rpcReply(json::value id, json::object response);

json::object resultResponse(json::object result);
json::object errorResponse(RpcCode code, std::string_view message);

/// The result, or the error's message, which is cut short and fit to be shown.
Result<json::object> resultOf(Result<json::object> response);

/// Makes it an object if it is none.
json::object& objectIn(json::object& parent, std::string_view key);

} // namespace gatehouse::gateway
