#include "broker/mcp/ticket.h"

#include <algorithm>

namespace gatehouse::mcp {
namespace {

/// Some clients show the model only the text, and some only the facts. But they would check those against the
/// output schema of a server's tool.
json::object failedCall(const std::string& why, bool withFacts) {
    json::array content;
    content.emplace_back(json::object{{"type", "text"}, {"text", "The call failed: " + why + "."}});
    json::object result{{"content", std::move(content)}, {"isError", true}};
    if (withFacts) result["structuredContent"] = json::object{{"error", why}};
    return result;
}

/// Of the codes that the stateless revision keeps for itself, only this one can concern the client. The
/// others are about our link to the server, or belong to an older revision.
bool wouldMislead(std::int64_t code) {
    constexpr std::int64_t kFirstReserved = -32099;
    constexpr std::int64_t kLastReserved = -32020;
    constexpr std::int64_t kMissingCapability = -32021;
    return code >= kFirstReserved && code <= kLastReserved && code != kMissingCapability;
}

RpcError relayedError(const json::object& error, bool stateless) {
    RpcError relayed{.message = textAt(error, "message")};
    if (const auto code = integerAt(error, "code")) relayed.code = static_cast<ErrorCode>(*code);
    if (stateless && relayed.code == ErrorCode::UnknownResource) relayed.code = ErrorCode::InvalidParams;
    if (stateless && wouldMislead(std::to_underlying(relayed.code))) relayed.code = ErrorCode::Internal;
    if (const json::value* data = error.if_contains("data")) relayed.data.emplace(*data);
    return relayed;
}

/// Before the stateless revision, structured content had to be an object, and clients refuse any other.
void spellOutStructure(json::object& result) {
    const json::value* structure = result.if_contains("structuredContent");
    if (!structure || structure->is_object()) return;
    const auto saysTheSame = [&](const json::value& block) {
        const auto said = parseJson(block.is_object() ? textAt(block.get_object(), "text") : "");
        return said && *said == *structure;
    };
    json::array content = arrayAt(result, "content");
    if (!structure->is_null() && std::ranges::none_of(content, saysTheSame))
        content.emplace_back(json::object{{"type", "text"}, {"text", json::serialize(*structure)}});
    result.erase("structuredContent");
    result["content"] = std::move(content);
}

/// Likewise for the schemas, of which one would cost a client the whole list.
void dropLooseOutputSchemas(json::object& result) {
    json::value* tools = result.if_contains("tools");
    if (!tools || !tools->is_array()) return;
    for (json::value& tool : tools->get_array())
        if (tool.is_object() && textAt(objectAt(tool.get_object(), "outputSchema"), "type") != "object")
            tool.get_object().erase("outputSchema");
}

/// Our facts on a call that was recorded only to be refused, such as its id in the log.
json::object factsIn(const json::object& reply) {
    return reply.contains("rpc_error") ? objectAt(objectAt(reply, "rpc_error"), "data")
                                       : objectAt(reply, "structuredContent");
}

} // namespace

Batch openBatch(const Send& send) {
    return {new json::array, [send](json::array* owned) {
                const std::unique_ptr<json::array> answers(owned);
                if (!answers->empty()) send(std::move(*answers));
            }};
}

Ticket Ticket::take(Message& message, const Batch& batch) {
    const json::object& params = message.params;
    Ticket ticket{.id = std::move(message.id),
                  .batch = batch,
                  .method = std::move(message.method),
                  .stateless = isStateless(params),
                  .flaw = message.flaw ? std::move(message.flaw) : checkRevision(params),
                  .logLevel = logLevelIn(params)};
    if (const json::value* token = objectAt(params, "_meta").if_contains("progressToken"))
        ticket.progressToken.emplace(*token);
    if (ticket.stateless) ticket.capabilities = clientIn(params).capabilities;
    return ticket;
}

Answer Ticket::answerFrom(Result<json::value> reply) const {
    if (flaw) {
        RpcError error = *flaw;
        if (json::object facts = reply ? factsIn(reply->as_object()) : json::object();
            !error.data && !facts.empty())
            error.data.emplace(std::move(facts));
        return std::unexpected(std::move(error));
    }
    if (!reply) {
        const Error& error = reply.error();
        if (error.fault == Fault::BadInput) return rpcFailure(ErrorCode::InvalidParams, error.message);
        if (isCall()) return failedCall(error.message, !isForServer);
        return rpcFailure(ErrorCode::Internal, error.message);
    }
    json::object& result = reply->as_object();
    if (result.contains("rpc_error"))
        return std::unexpected(relayedError(objectAt(result, "rpc_error"), stateless));
    if (greeting) return greetingFor(*greeting, offerOf(result));
    if (stateless && (method.ends_with("/list") || method == "resources/read")) markUncacheable(result);
    if (!stateless && isCall()) spellOutStructure(result);
    if (!stateless && method == "tools/list") dropLooseOutputSchemas(result);
    return std::move(result);
}

void Ticket::answer(const Send& send, Answer outcome, ResultType type) {
    if (!id) return;
    if (outcome && stateless) markStateless(*outcome, type);
    json::object message = outcome ? makeResult(std::move(*id), std::move(*outcome))
                                   : makeError(std::move(*id), std::move(outcome).error());
    id.reset();
    if (batch)
        std::exchange(batch, nullptr)->emplace_back(std::move(message));
    else
        send(std::move(message));
}

} // namespace gatehouse::mcp
