#include "broker/mcp/questions.h"

#include "broker/protocol/relayable.h"
#include "broker/protocol/text.h"

#include <cctype>

namespace gatehouse::mcp {
namespace {

constexpr std::string_view kRootsMethod = "roots/list";

std::string fileUri(std::string_view path) {
    std::string uri = "file://";
    for (const char letter : path) {
        const auto byte = static_cast<unsigned char>(letter);
        if (std::isalnum(byte) || std::string_view("/-._~").contains(letter))
            uri += letter;
        else
            uri += fmt::format("%{:02X}", byte);
    }
    return uri;
}

} // namespace

bool Question::suits(const json::object& capabilities) const {
    if (method == kRootsMethod) return capabilities.contains("roots");
    if (method != "elicitation/create" || !capabilities.contains("elicitation")) return false;
    // A client that names no mode takes forms.
    const json::object& modes = objectAt(capabilities, "elicitation");
    if (textAt(params, "mode") == "url") return modes.contains("url");
    return modes.contains("form") || !modes.contains("url");
}

void respond(BrokerLink& link, std::int64_t question, const json::object& response) {
    if (!protocol::isRelayable(response))
        return decline(link, question, ErrorCode::Internal, "the client's response is nested too deeply");
    json::object with{{"question", question}};
    for (const std::string_view key : {"result", "error"})
        if (const json::value* part = response.if_contains(key)) with[key] = *part;
    link.ask(protocol::AgentVerb::Respond, std::move(with));
}

void decline(BrokerLink& link, std::int64_t question, ErrorCode code, std::string_view why) {
    json::object with{{"question", question}};
    with["error"] = json::object{{"code", std::to_underlying(code)}, {"message", why}};
    link.ask(protocol::AgentVerb::Respond, std::move(with));
}

void respondInClientsPlace(BrokerLink& link, const Question& question) {
    if (question.method != kRootsMethod)
        return decline(link, question.number, ErrorCode::InvalidRequest,
                       "this client can be asked only while it waits for a tool, a prompt or a resource");
    json::object response;
    response["result"].emplace_object()["roots"].emplace_array().emplace_back(
        json::object{{"uri", fileUri(link.workspace())}});
    respond(link, question.number, response);
}

void OpenQuestions::ask(Question question) {
    // A stateless server gives none, and a client with a handshake must have one.
    if (textAt(question.params, "mode") == "url")
        question.params.emplace("elicitationId", protocol::newId('e'));
    m_open[++m_lastId] = question.number;
    m_send(makeRequest(m_lastId, question.method, std::move(question.params)));
}

void OpenQuestions::takeResponse(const Message& message) {
    const auto open = m_open.extract(integerAt(*message.response, "id").value_or(0));
    if (!open) return;
    if (message.flaw)
        decline(m_link, open.mapped(), ErrorCode::Internal,
                "the client's response could not be read: " + message.flaw->message);
    else
        respond(m_link, open.mapped(), *message.response);
}

void OpenQuestions::retract(std::int64_t question) {
    const auto open = std::ranges::find(m_open, question, &decltype(m_open)::value_type::second);
    if (open != m_open.end()) withdraw(m_open.extract(open).key());
}

void OpenQuestions::retractAll() {
    for (const auto& [id, question] : std::exchange(m_open, {}))
        withdraw(id);
}

void OpenQuestions::withdraw(std::int64_t id) const {
    m_send(makeNotification("notifications/cancelled", {{"requestId", id}}));
}

} // namespace gatehouse::mcp
