#include "broker/server/socket_caller.h"

#include "broker/protocol/text.h"

namespace gatehouse::server {
namespace {

using mediation::Call;
using mediation::Entrance;
using mediation::Reply;
using mediation::Stream;

protocol::Lane laneOf(Stream stream) {
    if (stream == Stream::Terminal) return protocol::Lane::Terminal;
    return stream == Stream::Stdout ? protocol::Lane::Stdout : protocol::Lane::Stderr;
}

json::object asToolResult(mediation::Output output) {
    json::array content;
    content.push_back(json::object{{"type", "text"}, {"text", protocol::toUtf8(output.text)}});
    if (!output.image.empty()) {
        output.image["type"] = "image";
        content.push_back(std::move(output.image));
    }
    json::object result{{"isError", output.isError}};
    result["content"] = std::move(content);
    result["structuredContent"] = std::move(output.facts);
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
                 std::weak_ptr<Connection> onlooker)
        : m_connection(std::move(connection)),
          m_onlooker(std::move(onlooker)),
          m_request(request),
          m_entrance(asked.entrance),
          m_tool(protocol::cutAtCharacter(asked.tool, mediation::kLongestToolName)) {}

    void reply(Reply reply) override {
        if (reply.toolIsUnknown)
            m_connection->reply(m_request,
                                badInput("there is no tool named \"{}\"; tools/list names them all",
                                         protocol::printable(m_tool)));
        else if (m_entrance == Entrance::Run)
            m_connection->reply(m_request, asRunResult(std::move(reply)));
        else
            m_connection->reply(m_request, asToolResult(std::move(reply.output)));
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
    std::shared_ptr<Connection> m_connection;
    std::weak_ptr<Connection> m_onlooker;
    std::int64_t m_request;
    Entrance m_entrance;
    std::string m_tool;
};

} // namespace

std::unique_ptr<mediation::Caller> callerAt(std::shared_ptr<Connection> connection, std::int64_t request,
                                            const Call::Request& asked, std::weak_ptr<Connection> onlooker) {
    return std::make_unique<SocketCaller>(std::move(connection), request, asked, std::move(onlooker));
}

} // namespace gatehouse::server
