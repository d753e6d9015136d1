#include "broker/server/socket_audience.h"

#include "broker/protocol/rpc_codes.h"

namespace gatehouse::server {
namespace {

constexpr std::size_t kMaxOpenQuestions = 256;

void settleQuestion(mediation::Question& question, json::object response) {
    question.response = std::move(response);
    question.changed.notify();
}

void failQuestion(mediation::Question& question, std::string_view why) {
    const json::object error{{"code", std::to_underlying(protocol::RpcCode::Internal)}, {"message", why}};
    json::object response;
    response["error"] = error;
    settleQuestion(question, std::move(response));
}

} // namespace

SocketAudience::SocketAudience(std::shared_ptr<Connection> connection, const json::object& hello,
                               RequestOf requestOf)
    : m_connection(std::move(connection)),
      m_only(textAt(hello, "only")),
      m_capabilities(objectAt(hello, "capabilities")),
      m_requestOf(std::move(requestOf)) {}

void SocketAudience::notify(std::string_view method, json::object params) {
    // A talkative server must not cost a slow client its connection.
    if (method == "notifications/message" && !m_connection->hasRoom()) return;
    json::object details{{"method", method}};
    details["params"] = std::move(params);
    m_connection->notify(protocol::Notice::Relayed, std::move(details));
}

void SocketAudience::ask(mediation::Question& question, std::string_view method, json::object params,
                         const mediation::Call* during) {
    if (m_open.size() >= kMaxOpenQuestions)
        return failQuestion(question,
                            fmt::format("the client has {} requests to answer already", kMaxOpenQuestions));
    const std::int64_t number = ++m_lastQuestion;
    m_open[number] = &question;
    question.standing = std::shared_ptr<void>(nullptr, [audience = weak_from_this(), number](void*) {
        if (const auto self = audience.lock()) self->retract(number);
    });

    json::object details{{"question", number}, {"method", method}};
    details["params"] = std::move(params);
    if (const auto request = during ? m_requestOf(*during) : std::nullopt) details["request"] = *request;
    m_connection->notify(protocol::Notice::Question, std::move(details));
}

void SocketAudience::respond(json::object with) {
    const auto open = m_open.extract(integerAt(with, "question").value_or(0));
    if (!open) return;
    const std::string_view key = with.contains("error") ? "error" : "result";
    if (!with[key].is_object()) return failQuestion(*open.mapped(), "the client's response was no object");
    json::object response;
    response[key] = std::move(with[key]);
    settleQuestion(*open.mapped(), std::move(response));
}

void SocketAudience::leave() {
    for (const auto& [number, question] : std::exchange(m_open, {}))
        failQuestion(*question, "the client has closed");
}

void SocketAudience::retract(std::int64_t number) {
    if (m_open.erase(number) > 0) m_connection->notify(protocol::Notice::Retracted, {{"question", number}});
}

} // namespace gatehouse::server
