#include "broker/server/agent_door.h"

#include "broker/protocol/text.h"

#include <csignal>

namespace gatehouse::server {
namespace {

using mediation::Call;
using mediation::Entrance;
using mediation::Reply;
using protocol::AgentVerb;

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

/// The client's request behind one call.
class SocketCaller : public mediation::Caller {
public:
    SocketCaller(std::shared_ptr<Connection> connection, std::int64_t request, const Call::Request& asked)
        : m_connection(std::move(connection)),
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
        m_connection->notify(protocol::Notice::Waiting, {{"request", m_request},
                                                         {"consent", request.id},
                                                         {"capability", nameOf(request.capability)},
                                                         {"target", request.target}});
    }

    void write(mediation::Stream stream, std::string_view bytes) override {
        const auto lane =
            stream == mediation::Stream::Stdout ? protocol::Lane::Stdout : protocol::Lane::Stderr;
        m_connection->send(protocol::encodeFrame(lane, bytes));
    }

    bool hasRoom() const override { return m_connection->hasRoom(); }
    void askForInput() override { m_connection->notify(protocol::Notice::InputWanted); }

private:
    std::shared_ptr<Connection> m_connection;
    std::int64_t m_request;
    Entrance m_entrance;
    std::string m_tool;
};

class AgentDoor {
public:
    AgentDoor(std::shared_ptr<Connection> connection, mediation::Mediator& mediator, Desktop& desktop)
        : m_connection(std::move(connection)), m_mediator(mediator), m_desktop(desktop) {}

    Task<> serve() {
        m_connection->onRoom = [this] {
            if (const auto run = m_run.lock()) run->changed.notify();
        };
        while (true) {
            auto frame = co_await m_connection->receive();
            if (!frame) break;
            if (frame->lane != protocol::Lane::Message)
                takeInput(std::move(frame->bytes));
            else if (auto request = m_connection->open(*frame))
                co_await handle(*request, frame->bytes.size());
        }
        m_connection->onRoom = nullptr;
        if (m_session) co_await m_mediator.end(m_session, mediation::SessionEnd::Closed);
    }

private:
    Task<> handle(Request& request, std::size_t size) {
        const auto verb = fromName<AgentVerb>(request.verb);
        Result<json::value> result = json::object();
        if (!verb) {
            result = badInput("the agent socket has no such verb");
        } else if ((verb == AgentVerb::Hello) == static_cast<bool>(m_session)) {
            result = badInput("a session starts with one hello");
        } else if (verb == AgentVerb::Hello) {
            result = co_await greet(request.with);
        } else if (verb == AgentVerb::Tools) {
            std::ignore = co_await m_session->services.policy.refresh();
            result->as_object()["tools"] = m_session->listTools();
        } else if (verb == AgentVerb::Cancel) {
            cancel(integerAt(request.with, "request").value_or(0));
        } else if (verb == AgentVerb::Signal) {
            signal(integerAt(request.with, "signal").value_or(0));
        } else {
            const auto started =
                start(request, verb == AgentVerb::Run ? Entrance::Run : Entrance::Tools, size);
            if (started) co_return; // the call replies for itself
            result = Failure(started.error());
        }
        m_connection->reply(request.id, std::move(result));
    }

    Task<Result<json::value>> greet(const json::object& with) {
        mediation::Hello hello{textAt(with, "agent"), textAt(with, "workspace"),
                               enumAt<Mode>(with, "mode").value_or(Mode::Connected), textAt(with, "client"),
                               textMapAt(with, "environment")};
        m_desktop.learnFrom(hello.environment);
        const auto opened = co_await m_mediator.open(hello);
        CO_CHECK(opened);
        m_session = *opened;
        m_session->onToolsChanged = [connection = m_connection] {
            connection->notify(protocol::Notice::ToolsChanged);
        };
        co_return welcome(hello.workspace);
    }

    json::object welcome(const std::string& askedFor) const {
        std::vector<std::string> notes;
        if (m_session->around.hasScratchWorkspace())
            notes.push_back(
                fmt::format("{} holds the whole home folder, so this session has an empty scratch workspace "
                            "that is lost when it ends. Start in a project's folder, or give --workspace.",
                            protocol::printable(askedFor)));
        const mediation::PolicySource& policy = m_session->services.policy;
        if (policy.current() && !policy.problem().empty())
            notes.push_back(fmt::format("The saved policy is invalid, so the last valid one is in force: {}",
                                        policy.problem()));
        return {{"session", m_session->id},
                {"workspace", m_session->subject().workspace},
                {"notes", toJson(notes)}};
    }

    Result<> start(Request& request, Entrance entrance, std::size_t size) {
        Call::Request asked{.entrance = entrance, .size = size};
        if (entrance == Entrance::Run) {
            if (!m_run.expired()) return badInput("a session runs one command at a time");
            asked.tool = mediation::kRunTool;
            request.with["command"] = protocol::shellLine(textsAt(request.with, "arguments"));
            asked.arguments = std::move(request.with);
        } else {
            asked.tool = textAt(request.with, "tool");
            asked.malformed = textAt(request.with, "malformed");
            asked.arguments = std::move(request.with["arguments"]);
        }
        auto caller = std::make_unique<SocketCaller>(m_connection, request.id, asked);
        const auto call = TRY(m_mediator.start(m_session, std::move(asked), std::move(caller)));
        if (entrance == Entrance::Run) m_run = call;
        if (m_calls.size() > 2 * m_session->calls.size())
            std::erase_if(m_calls, [](const auto& entry) { return entry.second.expired(); });
        m_calls[request.id] = call;
        return {};
    }

    /// A call that has answered is no longer the client's to cancel: stop_process ends it.
    void cancel(std::int64_t request) {
        const auto found = m_calls.find(request);
        if (const auto call = found == m_calls.end() ? nullptr : found->second.lock();
            call && !call->hasReplied())
            call->stop({Outcome::Cancelled, "The client cancelled it."});
    }

    void signal(std::int64_t number) {
        const auto run = m_run.lock();
        if (!run || number <= 0 || number >= NSIG) return;
        if (!run->view) return run->stop({Outcome::Cancelled, "It was cancelled before it started."});
        run->signals.insert(static_cast<int>(number));
        run->changed.notify();
    }

    /// Input comes one frame at a time, when it is asked for.
    void takeInput(std::string bytes) {
        const auto run = m_run.lock();
        if (!run) return;
        if (run->input) return m_connection->close();
        run->input = std::move(bytes);
        run->changed.notify();
    }

    std::shared_ptr<Connection> m_connection;
    mediation::Mediator& m_mediator;
    Desktop& m_desktop;
    std::shared_ptr<mediation::Session> m_session;
    std::map<std::int64_t, std::weak_ptr<Call>> m_calls; ///< By the client's request.
    std::weak_ptr<Call> m_run;
};

} // namespace

Task<> serveAgent(std::shared_ptr<Connection> connection, mediation::Mediator& mediator, Desktop& desktop) {
    AgentDoor door(std::move(connection), mediator, desktop);
    co_await door.serve();
}

} // namespace gatehouse::server
