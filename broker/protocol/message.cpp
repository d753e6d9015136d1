#include "broker/protocol/message.h"

#include <algorithm>

namespace gatehouse::protocol {

std::string_view productVersion() {
    return GATEHOUSE_VERSION;
}

json::object makeRequest(std::int64_t id, std::string_view verb, json::object with) {
    json::object request{{"v", kWireVersion}, {"id", id}, {"verb", verb}};
    request["with"] = std::move(with);
    return request;
}

json::object makeReply(std::int64_t id, Result<json::value> result) {
    if (!result)
        return {{"id", id},
                {"error", result.error().message},
                {"fault", std::to_underlying(result.error().fault)}};
    json::object reply{{"id", id}};
    reply["result"] = std::move(*result);
    return reply;
}

json::object makeNotice(Notice notice, json::object with) {
    json::object message{{"notice", nameOf(notice)}};
    message["with"] = std::move(with);
    return message;
}

Result<json::value> openReply(json::object reply) {
    if (json::value* result = reply.if_contains("result")) return std::move(*result);
    const auto fault =
        std::clamp<std::int64_t>(integerAt(reply, "fault").value_or(std::to_underlying(Fault::Failed)),
                                 std::to_underlying(Fault::Refused), std::to_underlying(Fault::Failed));
    return Failure(Error{textAt(reply, "error"), static_cast<Fault>(fault)});
}

} // namespace gatehouse::protocol
