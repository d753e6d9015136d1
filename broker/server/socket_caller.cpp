#include "broker/server/socket_caller.h"

#include "broker/protocol/rpc_codes.h"
#include "broker/protocol/text.h"

namespace gatehouse::server {
namespace {

using mediation::Call;
using mediation::Entrance;
using mediation::Reply;
using mediation::Stream;
using protocol::RpcCode;

protocol::Lane laneOf(Stream stream) {
    if (stream == Stream::Terminal) return protocol::Lane::Terminal;
    return stream == Stream::Stdout ? protocol::Lane::Stdout : protocol::Lane::Stderr;
}

json::object textBlock(std::string_view text) {
    return {{"type", "text"}, {"text", protocol::toUtf8(text)}};
}

/// In the form that each kind of result has for text. A list has none, so there it goes into `_meta`.
void addRelayedWarning(json::object& result, const std::string& warning) {
    const auto listAt = [&](std::string_view key) {
        json::value* list = result.if_contains(key);
        return list ? list->if_array() : nullptr;
    };
    if (json::value* error = result.if_contains("rpc_error"); error && error->is_object()) {
        error->get_object()["message"] = textAt(error->get_object(), "message") + '\n' + warning;
    } else if (json::array* content = listAt("content")) {
        content->push_back(textBlock(warning));
    } else if (json::array* contents = listAt("contents")) {
        contents->push_back(
            json::object{{"uri", "gatehouse:warning"}, {"mimeType", "text/plain"}, {"text", warning}});
    } else if (json::array* messages = listAt("messages")) {
        messages->push_back(json::object{{"role", "user"}, {"content", textBlock(warning)}});
    } else if (result.contains("structuredContent")) {
        result["content"].emplace_array().push_back(textBlock(warning));
    } else {
        json::object meta = objectAt(result, "_meta");
        meta["gatehouse/warning"] = warning;
        result["_meta"] = std::move(meta);
    }
}

json::object asToolResult(Reply reply) {
    mediation::Output& output = reply.output;
    json::array content;
    content.push_back(textBlock(output.text));
    for (const std::string& warning : textsAt(output.facts, "warnings"))
        content.push_back(textBlock(warning));
    if (!output.image.empty()) {
        output.image["type"] = "image";
        content.push_back(std::move(output.image));
    }
    json::object result{{"isError", output.isError}};
    result["content"] = std::move(content);
    if (!reply.toolHasOutputSchema) result["structuredContent"] = std::move(output.facts);
    return result;
}

/// A server's answer as it came, and after it what Gatehouse has to tell the agent about that call.
json::object asRelayedResult(mediation::Output output) {
    json::object& result = *output.relayed;
    for (const std::string& warning : textsAt(output.facts, "warnings"))
        addRelayedWarning(result, warning);
    json::value* error = result.if_contains("rpc_error");
    json::value* content = result.if_contains("content");
    for (const std::string& note : textsAt(output.facts, "notes")) {
        const std::string text = protocol::toUtf8(fmt::format("[Gatehouse: {}]", note));
        if (error && error->is_object())
            error->get_object()["message"] = textAt(error->get_object(), "message") + '\n' + text;
        else if (content && content->is_array())
            content->get_array().push_back(textBlock(text));
    }
    return std::move(result);
}

/// Only a tool's result can say that it failed, so other requests fail as JSON-RPC does.
json::object asRpcError(Reply reply, std::string_view method) {
    RpcCode code = RpcCode::Internal;
    if (textAt(reply.output.facts, "rule") == "malformed") code = RpcCode::InvalidParams;
    if (reply.toolIsUnknown) {
        code = RpcCode::UnknownMethod;
        reply.output.text = fmt::format("no server of this session has {}", protocol::printable(method));
    }
    for (const std::string& warning : textsAt(reply.output.facts, "warnings"))
        reply.output.text += '\n' + warning;
    json::object error{{"code", std::to_underlying(code)}, {"message", protocol::toUtf8(reply.output.text)}};
    error["data"] = std::move(reply.output.facts);
    json::object result;
    result["rpc_error"] = std::move(error);
    return result;
}

json::object asRunResult(Reply reply) {
    json::object& facts = reply.output.facts;
    facts["outcome"] = nameOf(reply.outcome);
    if (const std::string error = textAt(facts, "error"); !error.empty()) facts["reason"] = error;
    if (flagAt(facts, "refused"))
        facts["reason"] =
            fmt::format("refused: {} (rule: {})", textAt(facts, "reason"), textAt(facts, "rule"));
    // Nobody said no to this command: Gatehouse failed, and `run` has an exit status for that.
    if (textAt(facts, "rule") == mediation::kNoSandboxRule) facts["outcome"] = nameOf(Outcome::Error);
    return std::move(facts);
}

class SocketCaller : public mediation::Caller {
public:
    SocketCaller(std::shared_ptr<Connection> connection, std::int64_t request, const Call::Request& asked,
                 std::weak_ptr<Connection> onlooker, std::weak_ptr<mediation::Audience> audience)
        : m_connection(std::move(connection)),
          m_onlooker(std::move(onlooker)),
          m_audience(std::move(audience)),
          m_request(request),
          m_entrance(asked.entrance),
          m_tool(protocol::cutAtCharacter(asked.tool, mediation::kLongestToolName)) {}

    void reply(Reply reply) override { m_connection->reply(m_request, resultOf(std::move(reply))); }

    mediation::Audience* audience() const override { return m_audience.lock().get(); }

    void showProgress(const json::object& progress) override {
        if (!hasRoom()) return; // the next report says more anyway
        json::object details = progress;
        details["request"] = m_request;
        m_connection->notify(protocol::Notice::Progress, std::move(details));
    }

    void showWaiting(const protocol::ConsentRequest& request) override {
        const json::object details{{"request", m_request},
                                   {"consent", request.id},
                                   {"capability", nameOf(request.capability)},
                                   {"target", request.target}};
        m_connection->notify(protocol::Notice::Waiting, details);
        if (const auto onlooker = m_onlooker.lock()) onlooker->notify(protocol::Notice::Waiting, details);
    }

    void write(Stream stream, std::string_view bytes) override {
        m_connection->send(protocol::encodeFrame(laneOf(stream), bytes));
    }

    bool hasRoom() const override { return m_connection->hasRoom(); }

    void askForInput(Stream stream) override {
        m_connection->notify(protocol::Notice::InputWanted, {{"stream", nameOf(stream)}});
    }

    void showSuspended(int signal) override {
        m_connection->notify(protocol::Notice::Suspended, {{"signal", signal}});
    }

private:
    Result<json::value> resultOf(Reply reply) const {
        if (reply.output.relayed) return asRelayedResult(std::move(reply.output));
        if (m_entrance == Entrance::Relay) return asRpcError(std::move(reply), m_tool);
        if (reply.toolIsUnknown)
            return badInput("there is no tool named \"{}\"; tools/list names them all",
                            protocol::printable(m_tool));
        return m_entrance == Entrance::Run ? asRunResult(std::move(reply)) : asToolResult(std::move(reply));
    }

    std::shared_ptr<Connection> m_connection;
    std::weak_ptr<Connection> m_onlooker;
    std::weak_ptr<mediation::Audience> m_audience;
    std::int64_t m_request;
    Entrance m_entrance;
    std::string m_tool;
};

} // namespace

std::unique_ptr<mediation::Caller> callerAt(std::shared_ptr<Connection> connection, std::int64_t request,
                                            const Call::Request& asked, std::weak_ptr<Connection> onlooker,
                                            std::weak_ptr<mediation::Audience> audience) {
    return std::make_unique<SocketCaller>(std::move(connection), request, asked, std::move(onlooker),
                                          std::move(audience));
}

} // namespace gatehouse::server
