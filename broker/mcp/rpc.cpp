#include "broker/mcp/rpc.h"

#include "broker/protocol/frame.h"
#include "broker/protocol/text.h"

#include <algorithm>
#include <cmath>

namespace gatehouse::mcp {
namespace {

constexpr std::size_t kLargestBatch = 1000;

/// Boost.JSON reads 1e999 as infinity, and would write that back as something that is not JSON.
bool holdsInfinity(const json::value& value) {
    if (const json::array* array = value.if_array()) return std::ranges::any_of(*array, holdsInfinity);
    if (const json::object* object = value.if_object())
        return std::ranges::any_of(*object, [](const auto& field) { return holdsInfinity(field.value()); });
    return value.is_double() && !std::isfinite(value.get_double());
}

bool isRequestId(const json::value& id) {
    return id.is_string() || (id.is_number() && !holdsInfinity(id));
}

Message flawed(Message message, ErrorCode code, std::string why) {
    if (!message.id && !message.response) message.id.emplace(nullptr);
    message.flaw = {code, std::move(why)};
    return message;
}

Message readMessage(json::value value) {
    json::object* object = value.if_object();
    if (!object) return flawed({}, ErrorCode::InvalidRequest, "a message must be a JSON object");
    // Even a flawed response gets no answer, which could start an endless exchange.
    if (!object->contains("method") && (object->contains("result") || object->contains("error")))
        return {.response = std::move(*object)};

    Message message{.method = textAt(*object, "method")};
    json::value* params = object->if_contains("params");
    if (params && params->is_object()) message.params = std::move(params->get_object());
    if (json::value* id = object->if_contains("id")) {
        if (!isRequestId(*id))
            return flawed(std::move(message), ErrorCode::InvalidRequest,
                          R"("id" must be a string or a number)");
        message.id.emplace(std::move(*id));
    }

    if (textAt(*object, "jsonrpc") != "2.0")
        return flawed(std::move(message), ErrorCode::InvalidRequest,
                      R"(a message must have "jsonrpc": "2.0")");
    if (message.method.empty())
        return flawed(std::move(message), ErrorCode::InvalidRequest, R"(a request must name a "method")");
    if (params && !params->is_object() && !params->is_null())
        message.flaw = {ErrorCode::InvalidParams, R"("params" must be an object)"};
    if (message.method == kCallMethod && !message.id)
        message.flaw = {ErrorCode::InvalidRequest, R"(a tool call must have an "id")"};
    return message;
}

Result<json::value> parseLine(const Line& line) {
    if (line.tooLong)
        return badInput("this request has {} bytes, and the limit is {} MiB; send large content in parts",
                        line.size, protocol::kMaxRequestBytes / (1024 * 1024));
    if (!protocol::isUtf8(line.text)) return badInput("this request is not valid UTF-8");
    json::value value = TRY(parseJson(line.text));
    if (holdsInfinity(value)) return badInput("a number in this request is too large");
    return value;
}

/// What can be told about a line that cannot be parsed.
Message salvage(const Line& line) {
    Outline outline;
    outline.feed(line.text);
    if (auto object = parseObject(outline.text())) return readMessage(std::move(*object));
    // It may have been a call, and every call belongs in the record.
    const bool mayBeCall = line.tooLong || line.text.contains(kCallMethod);
    return {.method = std::string(mayBeCall ? kCallMethod : "")};
}

json::object envelope(std::string_view key, json::value value) {
    json::object message{{"jsonrpc", "2.0"}};
    message[key] = std::move(value);
    return message;
}

} // namespace

Received readLine(const Line& line) {
    Received received;
    auto value = parseLine(line);
    if (!value) {
        const ErrorCode code = line.tooLong ? ErrorCode::InvalidRequest : ErrorCode::Parse;
        received.messages.push_back(flawed(salvage(line), code, value.error().message));
    } else if (json::array* batch = value->if_array(); !batch) {
        received.messages.push_back(readMessage(std::move(*value)));
    } else if (batch->empty() || batch->size() > kLargestBatch) {
        received.messages.push_back(flawed({}, ErrorCode::InvalidRequest,
                                           fmt::format("a batch must hold 1 to {} messages", kLargestBatch)));
    } else {
        received.isBatch = true;
        for (json::value& item : *batch)
            received.messages.push_back(readMessage(std::move(item)));
    }
    return received;
}

json::object makeResult(json::value id, json::object result) {
    json::object message = envelope("id", std::move(id));
    message["result"] = std::move(result);
    return message;
}

json::object makeError(json::value id, RpcError error) {
    json::object details{{"code", std::to_underlying(error.code)}, {"message", error.message}};
    if (error.data) details["data"] = std::move(*error.data);
    json::object message = envelope("id", std::move(id));
    message["error"] = std::move(details);
    return message;
}

json::object makeRequest(json::value id, std::string_view method, json::object params) {
    json::object message = makeNotification(method, std::move(params));
    message["id"] = std::move(id);
    return message;
}

json::object makeNotification(std::string_view method, json::object params) {
    json::object message = envelope("method", json::value(method));
    if (!params.empty()) message["params"] = std::move(params);
    return message;
}

} // namespace gatehouse::mcp
