#include "broker/gateway/messages.h"

#include "broker/protocol/text.h"

namespace gatehouse::gateway {

json::object rpcNotification(std::string_view method, json::object params) {
    json::object message{{"jsonrpc", "2.0"}, {"method", method}};
    if (!params.empty()) message["params"] = std::move(params);
    return message;
}

json::object rpcRequest(std::int64_t id, std::string_view method, json::object params) {
    json::object message{{"jsonrpc", "2.0"}, {"id", id}, {"method", method}};
    message["params"] = std::move(params);
    return message;
}

json::object rpcReply(json::value id, json::object response) {
    response["jsonrpc"] = "2.0";
    response["id"] = std::move(id);
    return response;
}

json::object resultResponse(json::object result) {
    json::object response;
    response["result"] = std::move(result);
    return response;
}

json::object errorResponse(RpcCode code, std::string_view message) {
    json::object response;
    response["error"] = json::object{{"code", std::to_underlying(code)}, {"message", message}};
    return response;
}

Result<json::object> resultOf(Result<json::object> response) {
    constexpr std::size_t kLongestError = 2000;
    if (!response) return response;
    if (response->contains("result")) return std::move(objectIn(*response, "result"));
    const std::string message = textAt(objectAt(*response, "error"), "message");
    return fail("{}", protocol::printable(protocol::cutAtCharacter(message, kLongestError)));
}

json::object& objectIn(json::object& parent, std::string_view key) {
    json::value& field = parent[key];
    return field.is_object() ? field.get_object() : field.emplace_object();
}

} // namespace gatehouse::gateway
