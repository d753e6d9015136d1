#include "broker/server/session_door.h"

#include "broker/mediation/inspection.h"
#include "broker/protocol/relayable.h"
#include "broker/protocol/text.h"
#include "broker/server/socket_audience.h"
#include "broker/server/socket_caller.h"

#include <csignal>

namespace gatehouse::server {

using mediation::Call;
using mediation::Entrance;
using protocol::AgentVerb;

namespace {

constexpr std::size_t kMaxAnswersDue = 4096;
constexpr std::size_t kMaxRefusalsAhead = 16;

Task<Result<json::object>> listAllTools(std::shared_ptr<mediation::Session> session, std::string only) {
    std::ignore = co_await session->services.policy.refresh();
    json::array relayed;
    if (session->gateway() && !session->ended) relayed = co_await session->gateway()->listTools(only);
    co_await mediation::inspectTools(*session, relayed);
    json::array tools = only.empty() ? session->listTools() : json::array();
    std::ranges::move(relayed, std::back_inserter(tools));
    json::object list;
    list["tools"] = std::move(tools);
    co_return list;
}

Task<Result<json::object>> introduceServer(std::shared_ptr<mediation::Session> session, std::string only) {
    std::ignore = co_await session->services.policy.refresh();
    if (!session->gateway() || session->ended) co_return fail("this session has no servers");
    auto introduction = co_await session->gateway()->introduce(only);
    if (introduction) co_await mediation::inspectIntroduction(*session, only, *introduction);
    co_return introduction;
}

Task<> sendAnswer(std::shared_ptr<Connection> connection, std::int64_t request,
                  Task<Result<json::object>> answer, std::shared_ptr<std::size_t> due) {
    Result<json::value> result = co_await std::move(answer);
    connection->reply(request, std::move(result));
    --*due;
}

json::array serverNamesOf(const mediation::Session& session) {
    json::array servers;
    if (const auto& policy = session.services.policy.current())
        for (const policy::ServerSettings& server : policy->serversFor(session.subject()))
            servers.emplace_back(server.name);
    return servers;
}

} // namespace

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
        if (m_latest.size() == kMaxRefusalsAhead) co_await holdBackFlood();
    }
    m_connection->onRoom = nullptr;
    if (!m_audience) co_return;
    std::erase(m_session->audiences, m_audience.get());
    std::exchange(m_audience, nullptr)->leave();
}

/// Quotas slow a flood by holding back its refusals, which a client that never waits would not notice. So
/// nothing more is read from one that is too far ahead.
Task<> SessionDoor::holdBackFlood() {
    const std::shared_ptr<Call> oldest = m_latest.front().lock();
    m_latest.pop_front();
    if (!oldest || oldest->hasReplied()) co_return;
    co_await sleepFor(m_session->services.loop, Duration::zero()); // so that it has been weighed
    while (oldest->refusedBy == "limits.calls" && !oldest->hasReplied())
        co_await m_session->callEnded.wait();
}

void SessionDoor::stopCalls(const mediation::Stop& why) const {
    for (const auto& [request, started] : m_calls)
        if (const auto call = started.lock()) call->stop(why);
}

Task<> SessionDoor::handle(Request& request, std::size_t size) {
    const auto verb = fromName<AgentVerb>(request.verb);
    if (!verb) co_return m_connection->reply(request.id, badInput("the agent socket has no such verb"));
    if (verb == AgentVerb::Hook && !m_session) co_return co_await serveHook(request, size);
    if ((verb == AgentVerb::Hello) == static_cast<bool>(m_session))
        co_return m_connection->reply(request.id, badInput("a session starts with one hello"));

    Result<json::value> result = json::object();
    switch (*verb) {
    case AgentVerb::Hello: result = co_await enter(request.with); break;
    case AgentVerb::Cancel: cancel(integerAt(request.with, "request").value_or(0)); break;
    case AgentVerb::Signal: signal(integerAt(request.with, "signal").value_or(0)); break;
    case AgentVerb::Resize: resize(readWindowSize(request.with)); break;
    case AgentVerb::Tell:
        if (m_session->gateway() && !m_session->ended)
            m_session->gateway()->tell(textAt(request.with, "method"), objectAt(request.with, "params"));
        break;
    case AgentVerb::Respond:
        if (m_audience) m_audience->respond(std::move(request.with));
        break;
    case AgentVerb::Hook: result = badInput("this session has no such verb"); break;
    case AgentVerb::Tools:
    case AgentVerb::Call:
    case AgentVerb::Run:
    case AgentVerb::Relay:
        const auto taken = takeOn(request, *verb, size);
        if (taken) co_return;
        result = Failure(taken.error());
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
                       {"agent", m_session->subject().agent},
                       {"workspace", m_session->subject().workspace},
                       {"notes", toJson(welcome->notes)}};
    if (!hello.contains("capabilities") && !hello.contains("only")) co_return reply;
    m_audience =
        std::make_shared<SocketAudience>(m_connection, hello, std::bind_front(&SessionDoor::requestOf, this));
    m_session->audiences.push_back(m_audience.get());
    reply["servers"] = serverNamesOf(*m_session);
    co_return reply;
}

/// Starts work that replies for itself, so that it holds up no other request.
Result<> SessionDoor::takeOn(Request& request, AgentVerb verb, std::size_t size) {
    if (verb == AgentVerb::Tools) return answerLater(request.id, listAllTools(m_session, only()));
    if (verb != AgentVerb::Relay)
        return start(request, verb == AgentVerb::Run ? Entrance::Run : Entrance::Tools, size);
    if (textAt(request.with, "method") == "initialize")
        return answerLater(request.id, introduceServer(m_session, only()));
    return start(request, Entrance::Relay, size);
}

Result<> SessionDoor::answerLater(std::int64_t request, Task<Result<json::object>> answer) {
    if (*m_answersDue >= kMaxAnswersDue)
        return refuse("{} requests wait for the session's servers already", kMaxAnswersDue);
    ++*m_answersDue;
    m_session->services.loop.spawn(sendAnswer(m_connection, request, std::move(answer), m_answersDue));
    return {};
}

std::optional<std::int64_t> SessionDoor::requestOf(const Call& call) const {
    for (const auto& [request, started] : m_calls)
        if (started.lock().get() == &call) return request;
    return std::nullopt;
}

std::string SessionDoor::only() const {
    return m_audience ? m_audience->only() : std::string();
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
        const bool isRelay = entrance == Entrance::Relay;
        asked.tool = textAt(request.with, isRelay ? "method" : "tool");
        asked.arguments = std::move(request.with[isRelay ? "params" : "arguments"]);
        asked.malformed = textAt(request.with, "malformed");
        asked.meta = objectAt(request.with, "meta");
        asked.only = only();
        // They go on to servers and into requests for consent, which must stay readable.
        if (asked.malformed.empty() &&
            !(protocol::isRelayable(asked.arguments) && protocol::isRelayable(asked.meta)))
            asked.malformed =
                fmt::format("The arguments may nest {} levels deep, and hold only finite numbers.",
                            protocol::kDeepestRelayed);
    }
    auto caller = callerAt(m_connection, request.id, asked, m_onlooker, m_audience);
    const auto call = TRY(m_mediator.start(m_session, std::move(asked), std::move(caller)));
    if (entrance == Entrance::Run) m_run = call;
    if (m_calls.size() > 2 * m_session->calls.size())
        std::erase_if(m_calls, [](const auto& entry) { return entry.second.expired(); });
    m_calls.emplace(request.id, call);
    m_latest.push_back(call);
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
