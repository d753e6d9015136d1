#include "broker/server/session_door.h"

#include "broker/protocol/text.h"
#include "broker/server/socket_caller.h"

#include <csignal>

namespace gatehouse::server {

using mediation::Call;
using mediation::Entrance;
using protocol::AgentVerb;

Task<> SessionDoor::serve() {
    m_connection->onRoom = [this] {
        if (const auto run = m_run.lock()) run->changed.notify();
    };
    while (true) {
        auto frame = co_await m_connection->receive();
        if (!frame) break;
        if (frame->lane != protocol::Lane::Message)
            takeInput(std::move(*frame));
        else if (auto request = m_connection->open(*frame))
            co_await handle(*request, frame->bytes.size());
    }
    m_connection->onRoom = nullptr;
}

void SessionDoor::stopCalls(const mediation::Stop& why) const {
    for (const auto& [request, started] : m_calls)
        if (const auto call = started.lock()) call->stop(why);
}

Task<> SessionDoor::handle(Request& request, std::size_t size) {
    const auto verb = fromName<AgentVerb>(request.verb);
    if (!verb) co_return m_connection->reply(request.id, badInput("the agent socket has no such verb"));
    if ((verb == AgentVerb::Hello) == static_cast<bool>(m_session))
        co_return m_connection->reply(request.id, badInput("a session starts with one hello"));

    Result<json::value> result = json::object();
    switch (*verb) {
    case AgentVerb::Hello: result = co_await enter(request.with); break;
    case AgentVerb::Tools:
        std::ignore = co_await m_session->services.policy.refresh();
        result->as_object()["tools"] = m_session->listTools();
        break;
    case AgentVerb::Cancel: cancel(integerAt(request.with, "request").value_or(0)); break;
    case AgentVerb::Signal: signal(integerAt(request.with, "signal").value_or(0)); break;
    case AgentVerb::Resize: resize(readWindowSize(request.with)); break;
    case AgentVerb::Relay:
    case AgentVerb::Tell:
    case AgentVerb::Respond:
    case AgentVerb::Hook: result = badInput("this session has no such verb"); break;
    case AgentVerb::Call:
    case AgentVerb::Run:
        const auto started = start(request, verb == AgentVerb::Run ? Entrance::Run : Entrance::Tools, size);
        if (started) co_return; // the call replies for itself
        result = Failure(started.error());
    }
    m_connection->reply(request.id, std::move(result));
}

Task<Result<json::value>> SessionDoor::enter(const json::object& hello) {
    auto welcome = co_await greet(hello);
    CO_CHECK(welcome);
    m_session = std::move(welcome->session);
    const mediation::PolicySource& policy = m_session->services.policy;
    if (policy.current() && !policy.problem().empty())
        welcome->notes.push_back(fmt::format(
            "The saved policy is invalid, so the last valid one is in force: {}", policy.problem()));
    json::object reply{{"session", m_session->id},
                       {"workspace", m_session->subject().workspace},
                       {"notes", toJson(welcome->notes)}};
    co_return reply;
}

Result<> SessionDoor::start(Request& request, Entrance entrance, std::size_t size) {
    TRY(admit(entrance));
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
    auto caller = callerAt(m_connection, request.id, asked, m_onlooker);
    const auto call = TRY(m_mediator.start(m_session, std::move(asked), std::move(caller)));
    if (entrance == Entrance::Run) m_run = call;
    if (m_calls.size() > 2 * m_session->calls.size())
        std::erase_if(m_calls, [](const auto& entry) { return entry.second.expired(); });
    m_calls.emplace(request.id, call);
    return {};
}

/// A call that has answered is no longer the client's to cancel: stop_process ends it.
void SessionDoor::cancel(std::int64_t request) const {
    for (auto [found, end] = m_calls.equal_range(request); found != end; ++found)
        if (const auto call = found->second.lock(); call && !call->hasReplied())
            call->stop({Outcome::Cancelled, "The client cancelled it."});
}

void SessionDoor::signal(std::int64_t number) const {
    const auto run = m_run.lock();
    if (!run || number <= 0 || number >= NSIG) return;
    if (!run->view) {
        if (number != SIGTSTP && number != SIGCONT)
            run->stop({Outcome::Cancelled, "It was cancelled before it started."});
        return;
    }
    if (number == SIGCONT) run->signals.erase(SIGTSTP); // they are not sent in the order that they came
    run->signals.insert(static_cast<int>(number));
    run->changed.notify();
}

void SessionDoor::resize(WindowSize size) const {
    const auto run = m_run.lock();
    if (!run) return;
    run->newSize = size;
    run->changed.notify();
}

/// Input comes one frame at a time, when it is asked for.
void SessionDoor::takeInput(protocol::Frame frame) const {
    const auto run = m_run.lock();
    if (!run) return;
    std::optional<std::string>& next = frame.lane == protocol::Lane::Terminal ? run->keys : run->input;
    if (next) return m_connection->close();
    next = std::move(frame.bytes);
    run->changed.notify();
}

} // namespace gatehouse::server
