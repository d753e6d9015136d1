#include "broker/mcp/server.h"

#include <algorithm>

namespace gatehouse::mcp {
namespace {

using protocol::AgentVerb;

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

std::unexpected<RpcError> rpcFailure(ErrorCode code, std::string message) {
    return std::unexpected(RpcError{code, std::move(message)});
}

/// Some clients show the model only the text, and some only the facts.
json::object failedCall(const std::string& why) {
    json::array content;
    content.emplace_back(json::object{{"type", "text"}, {"text", "The call failed: " + why + "."}});
    return {{"content", std::move(content)},
            {"structuredContent", json::object{{"error", why}}},
            {"isError", true}};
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
                                   .onLoss = [this] { failPending(kBrokerLost); }}) {}

void Server::receive(const Line& line) {
    Received received = readLine(line);
    const Batch batch = received.isBatch ? openBatch() : nullptr;
    for (Message& message : received.messages) {
        if (batch && m_handshake != Revision::March2025)
            message.flaw = {ErrorCode::InvalidRequest,
                            "only MCP 2025-03-26 has batches; send one message a line"};
        handle(std::move(message), batch);
    }
}

void Server::end(std::string_view why) {
    m_link.close();
    failPending(why);
}

Server::Batch Server::openBatch() {
    return {new json::array, [this](json::array* owned) {
                const std::unique_ptr<json::array> answers(owned);
                if (!answers->empty()) m_outlets.send(std::move(*answers));
            }};
}

void Server::handle(Message message, const Batch& batch) {
    const std::string& method = message.method;
    const json::object& params = message.params;
    Ticket ticket{.id = std::move(message.id),
                  .batch = batch,
                  .stateless = isStateless(params),
                  .isCall = method == kCallMethod,
                  .flaw = message.flaw ? std::move(message.flaw) : checkRevision(params)};
    if (m_clientName.empty()) m_clientName = clientNameIn(params);

    if (ticket.isCall) return callTool(std::move(ticket), std::move(message.params));
    if (ticket.flaw) return answer(ticket, std::unexpected(*ticket.flaw));
    if (!ticket.id) {
        const json::value* id = params.if_contains("requestId");
        if (method == "notifications/cancelled" && id) cancel(*id);
        return;
    }
    if (method == "ping") return answer(ticket, json::object());
    if (method == "initialize") return initialize(ticket, params);
    if (method == "tools/list") return listTools(std::move(ticket), params);
    if (method != "server/discover" && method != "subscriptions/listen")
        return answer(ticket, rpcFailure(ErrorCode::UnknownMethod, "there is no method " + method));
    if (!ticket.stateless)
        return answer(ticket,
                      rpcFailure(ErrorCode::InvalidParams, method + " needs a protocol version in _meta"));
    if (method == "server/discover") return answer(ticket, discoverResult(instructions()));
    listen(ticket, params);
}

void Server::initialize(Ticket& ticket, const json::object& params) {
    m_handshake = negotiate(params);
    answer(ticket, initializeResult(*m_handshake, instructions()));
}

void Server::listen(Ticket& ticket, const json::object& params) {
    json::object granted;
    if (flagAt(objectAt(params, "notifications"), "toolsListChanged")) {
        granted["toolsListChanged"] = true;
        m_subscriptions.push_back(*ticket.id);
        std::ignore = openLink(); // changes are only heard of in a session
    }
    m_outlets.send(makeNotification("notifications/subscriptions/acknowledged",
                                    {{"_meta", subscriptionMeta(*ticket.id)}, {"notifications", granted}}));
}

void Server::listTools(Ticket ticket, const json::object& params) {
    if (!textAt(params, "cursor").empty())
        return answer(ticket, rpcFailure(ErrorCode::InvalidParams, "unknown cursor: the list has one page"));
    forward(std::move(ticket), AgentVerb::Tools, {});
}

void Server::callTool(Ticket ticket, json::object params) {
    if (!ticket.flaw) ticket.flaw = checkCall(params);
    if (const json::value* token = objectAt(params, "_meta").if_contains("progressToken"))
        ticket.progressToken.emplace(*token);

    json::object call{{"tool", textAt(params, "name")}};
    json::value& arguments = params["arguments"];
    call["arguments"] = arguments.is_null() ? json::value(json::object_kind) : std::move(arguments);
    if (ticket.flaw) call["malformed"] = ticket.flaw->message;
    forward(std::move(ticket), AgentVerb::Call, std::move(call));
}

void Server::cancel(const json::value& id) {
    std::erase(m_subscriptions, id);
    for (auto& [request, ticket] : m_pending) {
        if (!ticket.id || *ticket.id != id) continue;
        ticket.id.reset();
        if (ticket.isCall) m_link.ask(AgentVerb::Cancel, {{"request", request}});
    }
}

Result<> Server::openLink() {
    if (m_link.isOpen()) return {};
    auto opened = m_link.open(m_clientName);
    if (opened)
        std::ranges::for_each(m_link.notes(), m_outlets.tellPerson);
    else
        m_outlets.tellPerson(opened.error().message);
    return opened;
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

void Server::forward(Ticket ticket, AgentVerb verb, json::object with) {
    if (const auto opened = openLink(); !opened) return settle(ticket, fail("{}", opened.error().message));
    m_pending.emplace(m_link.ask(verb, std::move(with)), std::move(ticket));
}

void Server::onReply(BrokerLink::RequestId id, Result<json::value> reply) {
    if (auto entry = m_pending.extract(id)) settle(entry.mapped(), std::move(reply));
}

void Server::onNotice(protocol::Notice notice, const json::object& details) {
    if (notice == protocol::Notice::ToolsChanged) {
        constexpr std::string_view kChanged = "notifications/tools/list_changed";
        if (m_handshake) m_outlets.send(makeNotification(kChanged));
        for (const json::value& id : m_subscriptions)
            m_outlets.send(makeNotification(kChanged, {{"_meta", subscriptionMeta(id)}}));
    } else if (notice == protocol::Notice::Waiting) {
        const auto found = m_pending.find(integerAt(details, "request").value_or(0));
        if (found == m_pending.end() || !found->second.id || !found->second.progressToken) return;
        Ticket& ticket = found->second;
        const std::string message = fmt::format("Waiting for the user to answer Gatehouse's request {} ({})",
                                                textAt(details, "consent"), textAt(details, "capability"));
        m_outlets.send(makeNotification("notifications/progress", {{"progressToken", *ticket.progressToken},
                                                                   {"progress", ++ticket.progress},
                                                                   {"message", message}}));
    }
}

void Server::failPending(std::string_view why) {
    for (auto& [request, ticket] : std::exchange(m_pending, {}))
        settle(ticket, fail("{}", why));
}

void Server::settle(Ticket& ticket, Result<json::value> reply) {
    if (ticket.flaw) {
        if (reply && ticket.flaw->data.empty())
            ticket.flaw->data = objectAt(reply->as_object(), "structuredContent");
        return answer(ticket, std::unexpected(*ticket.flaw));
    }
    if (reply) {
        if (ticket.stateless && !ticket.isCall) markUncacheable(reply->as_object());
        return answer(ticket, std::move(reply->as_object()));
    }
    const Error& error = reply.error();
    if (error.fault == Fault::BadInput)
        return answer(ticket, rpcFailure(ErrorCode::InvalidParams, error.message));
    if (ticket.isCall) return answer(ticket, failedCall(error.message));
    answer(ticket, rpcFailure(ErrorCode::Internal, error.message));
}

void Server::answer(Ticket& ticket, std::expected<json::object, RpcError> outcome) {
    if (!ticket.id) return;
    if (outcome && ticket.stateless) markComplete(*outcome);
    json::object message = outcome ? makeResult(std::move(*ticket.id), std::move(*outcome))
                                   : makeError(std::move(*ticket.id), std::move(outcome).error());
    if (ticket.batch)
        ticket.batch->emplace_back(std::move(message));
    else
        m_outlets.send(std::move(message));
}

} // namespace gatehouse::mcp
