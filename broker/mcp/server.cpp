#include "broker/mcp/server.h"

#include "broker/protocol/person_note.h"
#include "broker/protocol/relayable.h"

#include <algorithm>
#include <span>

namespace gatehouse::mcp {
namespace {

using protocol::AgentVerb;
using protocol::Notice;

constexpr std::string_view kInstructions =
    "These tools run in a Gatehouse sandbox, and every call is recorded. You see the workspace and the "
    "system's programs, but not the user's other files. Connect to hosts as usual: the user is asked about "
    "each new one. Your writes are staged unless the policy says otherwise: you see them at once, and the "
    "user's real files stay as they were. When your work is done, call submit_changes once, with a short "
    "summary: the user reviews it, and the result says what was applied. Until then, do not tell the user "
    "that their files have changed. For a file or folder outside the workspace, call request_access with a "
    "short reason; it waits while the user decides. When a call is refused, read the reason and do not try "
    "to work around it.";

constexpr std::string_view kBrokerLost =
    "the connection to the Gatehouse broker was lost, so this call may or may not have taken effect. The "
    "next call starts a new session, with the staged files but without background commands or /tmp";

constexpr std::string_view kRelayedMethods[] = {
    "resources/list",      "resources/templates/list", "resources/read",
    "resources/subscribe", "resources/unsubscribe",    "prompts/list",
    "prompts/get",         "logging/setLevel",         "completion/complete"};

/// Those that may be answered with `input_required`.
constexpr std::string_view kRepeatableMethods[] = {kCallMethod, "resources/read", "prompts/get"};

constexpr std::string_view kToolsChanged = "notifications/tools/list_changed";
constexpr std::string_view kLogMessage = "notifications/message";
constexpr std::string_view kServersNotifications[] = {
    kLogMessage, "notifications/resources/updated", "notifications/resources/list_changed",
    "notifications/prompts/list_changed", "notifications/elicitation/complete"};

constexpr std::size_t kMaxHeld = 1024;

bool isAmong(std::span<const std::string_view> methods, std::string_view method) {
    return std::ranges::find(methods, method) != methods.end();
}

std::optional<RpcError> checkCall(const json::object& params) {
    if (textAt(params, "name").empty())
        return RpcError{ErrorCode::InvalidParams, R"(a tool call must give the tool's "name")"};
    const json::value* arguments = params.if_contains("arguments");
    if (arguments && !arguments->is_object() && !arguments->is_null())
        return RpcError{ErrorCode::InvalidParams, R"("arguments" must be an object)"};
    return std::nullopt;
}

} // namespace

Server::Server(Identity identity, Outlets outlets)
    : m_outlets(std::move(outlets)),
      m_link(std::move(identity), {.onReply = std::bind_front(&Server::onReply, this),
                                   .onNotice = std::bind_front(&Server::onNotice, this),
                                   .onLoss = [this] { end(kBrokerLost); }}) {}

void Server::receive(const Line& line) {
    Received received = readLine(line);
    const Batch batch = received.isBatch ? openBatch(m_outlets.send) : nullptr;
    for (Message& message : received.messages) {
        if (batch && m_handshake != Revision::March2025)
            message.flaw = {ErrorCode::InvalidRequest,
                            "only MCP 2025-03-26 has batches; send one message a line"};
        handle(std::move(message), batch);
    }
}

void Server::end(std::string_view why) {
    m_link.close();
    m_questions.retractAll();
    m_subscriptions.giveUpWaiting();
    m_docket.failAll(why);
}

void Server::handle(Message message, const Batch& batch) {
    if (message.response) return m_questions.takeResponse(message);
    if (m_held && message.method != "ping")
        std::ranges::for_each(*std::exchange(m_held, std::nullopt), m_outlets.send);

    Ticket ticket = Ticket::take(message, batch);
    const std::string method = ticket.method;
    json::object& params = message.params;
    if (method == "initialize" || (ticket.stateless && !m_handshake))
        if (ClientInfo client = clientIn(params); protocol::isRelayable(client.capabilities))
            m_client = std::move(client);

    if (ticket.isCall()) return startCall(std::move(ticket), std::move(params));
    if (ticket.flaw) return ticket.answer(m_outlets.send, std::unexpected(*ticket.flaw));
    if (!ticket.id) return takeNotification(method, params);
    if (method == "ping") return ticket.answer(m_outlets.send, json::object());
    if (method == "initialize") return greet(std::move(ticket), m_handshake.emplace(negotiate(params)));
    if (method == "tools/list") return listTools(std::move(ticket), params);
    if (isAmong(kRelayedMethods, method) && (isForOneServer() || (openLink() && hasServers())))
        return relay(std::move(ticket), std::move(params));
    if (method != "server/discover" && method != "subscriptions/listen")
        return ticket.answer(m_outlets.send,
                             rpcFailure(ErrorCode::UnknownMethod, "there is no method " + method));
    if (!ticket.stateless)
        return ticket.answer(m_outlets.send, rpcFailure(ErrorCode::InvalidParams,
                                                        method + " needs a protocol version in _meta"));
    if (method == "server/discover") return greet(std::move(ticket), Revision::Stateless);
    listen(ticket, params);
}

void Server::takeNotification(std::string_view method, const json::object& params) {
    if (const json::value* id = params.if_contains("requestId"); id && method == "notifications/cancelled") {
        m_subscriptions.cancel(*id);
        m_docket.cancel(*id);
    } else if (method == "notifications/roots/list_changed" && m_link.isOpen()) {
        m_link.ask(AgentVerb::Tell, {{"method", method}, {"params", json::object()}});
    }
}

void Server::greet(Ticket ticket, Revision revision) {
    if (revision != Revision::Stateless) m_held.emplace();
    if (isForOneServer()) {
        ticket.greeting = revision;
        return forward(std::move(ticket), AgentVerb::Relay, {{"method", "initialize"}});
    }
    Offer offer{.instructions = instructions()};
    offer.capabilities = ownCapabilities(hasServers());
    ticket.answer(m_outlets.send, greetingFor(revision, offer));
}

void Server::listen(Ticket& ticket, const json::object& params) {
    const json::object& wanted = objectAt(params, "notifications");
    if (!wanted.empty()) std::ignore = openLink(); // changes are only heard of in a session
    if (const auto taken = m_subscriptions.listen(*ticket.id, wanted, hasServers()); !taken)
        ticket.answer(m_outlets.send, rpcFailure(ErrorCode::InvalidParams, taken.error().message));
}

void Server::listTools(Ticket ticket, const json::object& params) {
    if (!textAt(params, "cursor").empty())
        return ticket.answer(m_outlets.send,
                             rpcFailure(ErrorCode::InvalidParams, "unknown cursor: the list has one page"));
    forward(std::move(ticket), AgentVerb::Tools, {});
}

void Server::relay(Ticket ticket, json::object params) {
    if (!protocol::isRelayable(params))
        return ticket.answer(m_outlets.send,
                             rpcFailure(ErrorCode::InvalidParams, "this request is nested too deeply"));
    if (ticket.method == "logging/setLevel")
        m_logLevel = enumAt<LogLevel>(params, "level").value_or(m_logLevel);
    startCall(std::move(ticket), std::move(params));
}

/// For all that the broker records as a call. It hears of a malformed one too.
void Server::startCall(Ticket ticket, json::object params) {
    if (ticket.isCall() && !ticket.flaw) ticket.flaw = checkCall(params);
    ticket.isForServer = !ticket.isCall() || isForOneServer() || textAt(params, "name").contains("__");
    std::optional<json::object> repeatable;
    if (ticket.stateless && !ticket.flaw && isAmong(kRepeatableMethods, ticket.method)) {
        if (!params.contains("requestState")) {
            if (ticket.isForServer) repeatable = params;
        } else if (m_docket.resume(ticket, params)) {
            return;
        } else {
            ticket.flaw = {ErrorCode::InvalidParams,
                           R"(this "requestState" was used already, is too old, or )"
                           "belongs to another request; send the request without it"};
        }
    }

    json::object call;
    if (json::object meta = metaForServer(params); !meta.empty()) call["meta"] = std::move(meta);
    if (ticket.flaw) call["malformed"] = ticket.flaw->message;
    if (ticket.isCall()) {
        call["tool"] = textAt(params, "name");
        json::value& arguments = params["arguments"];
        call["arguments"] = arguments.is_null() ? json::value(json::object_kind) : std::move(arguments);
    } else {
        call["method"] = ticket.method;
        params.erase("_meta");
        call["params"] = std::move(params);
    }
    const AgentVerb verb = ticket.isCall() ? AgentVerb::Call : AgentVerb::Relay;
    forward(std::move(ticket), verb, std::move(call), std::move(repeatable));
}

Result<> Server::openLink() {
    if (m_link.isOpen()) return {};
    auto opened = m_link.open(m_client);
    if (!opened) {
        m_outlets.tellPerson(opened.error().message);
        return opened;
    }
    std::ranges::for_each(m_link.notes(), m_outlets.tellPerson);
    m_subscriptions.renew();
    return {};
}

std::string Server::instructions() {
    // A handshake that failed would hide the cause from the model, and the next request tries again anyway.
    if (const auto opened = openLink(); !opened)
        return fmt::format("{} At present Gatehouse cannot run calls: {}.", kInstructions,
                           opened.error().message);
    std::string text(kInstructions);
    for (const std::string& note : m_link.notes())
        text += " " + note;
    return text;
}

void Server::forward(Ticket ticket, AgentVerb verb, json::object with,
                     std::optional<json::object> repeatable) {
    if (const auto opened = openLink(); !opened)
        return ticket.answer(m_outlets.send, ticket.answerFrom(fail("{}", opened.error().message)));
    const BrokerLink::RequestId request = m_link.ask(verb, std::move(with));
    if (ticket.greeting) m_greeting = request;
    m_docket.add(request, std::move(ticket), std::move(repeatable));
}

void Server::onReply(BrokerLink::RequestId id, Result<json::value> reply) {
    // Clients say little more of a failed handshake than that it failed, but keep a server's stderr.
    if (id == m_greeting && !reply) m_outlets.tellPerson(reply.error().message);
    m_subscriptions.takeReply(id, reply);
    m_docket.settle(id, std::move(reply));
}

void Server::onNotice(Notice notice, const json::object& details) {
    const std::int64_t request = integerAt(details, "request").value_or(0);
    const std::int64_t question = integerAt(details, "question").value_or(0);
    switch (notice) {
    case Notice::ToolsChanged: return passOn(kToolsChanged, {});
    case Notice::Relayed: return passOn(textAt(details, "method"), objectAt(details, "params"));
    case Notice::Progress: return m_docket.showProgress(request, details);
    case Notice::Waiting:
        return m_docket.showWaiting(request,
                                    fmt::format("Waiting for the user to answer Gatehouse's request {} ({})",
                                                textAt(details, "consent"), textAt(details, "capability")));
    case Notice::Question:
        return putQuestion({question, textAt(details, "method"), objectAt(details, "params")}, request);
    case Notice::Retracted: m_questions.retract(question); return m_docket.retract(question);
    default: return;
    }
}

void Server::passOn(std::string_view method, const json::object& params) {
    if (method == protocol::kPersonNote) return m_outlets.tellPerson(textAt(params, "text"));
    if (method != kToolsChanged && !(hasServers() && isAmong(kServersNotifications, method))) return;
    if (method == kLogMessage) {
        const LogLevel level = enumAt<LogLevel>(params, "level").value_or(LogLevel::Info);
        if (m_handshake ? level >= m_logLevel : m_docket.wantsLog(level))
            sendOnceReady(makeNotification(method, params));
        return;
    }
    if (m_handshake) sendOnceReady(makeNotification(method, params));
    m_subscriptions.publish(method, params);
}

void Server::putQuestion(Question question, BrokerLink::RequestId during) {
    const json::object* ofRequest = m_docket.capabilitiesForPause(during);
    if (!question.suits(ofRequest ? *ofRequest : m_client.capabilities))
        decline(m_link, question.number, ErrorCode::UnknownMethod,
                "the client does not offer " + question.method);
    else if (ofRequest)
        m_docket.pause(during, question);
    else if (m_handshake)
        m_questions.ask(std::move(question));
    else
        respondInClientsPlace(m_link, question);
}

void Server::sendOnceReady(json::value message) {
    if (!m_held)
        m_outlets.send(std::move(message));
    else if (m_held->size() < kMaxHeld)
        m_held->push_back(std::move(message));
}

} // namespace gatehouse::mcp
