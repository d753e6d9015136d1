#pragma once

#include "broker/mcp/broker_link.h"

namespace gatehouse::mcp {

/// A server's request to the client, from a Question notice.
struct Question {
    std::int64_t number = 0;
    std::string method;
    json::object params;

    /// Whether a client with these capabilities takes it. Sampling is never passed on.
    bool suits(const json::object& capabilities) const;
};

/// Gives a server the client's {result} or {error}.
void respond(BrokerLink& link, std::int64_t question, const json::object& response);
void decline(BrokerLink& link, std::int64_t question, ErrorCode code, std::string_view why);

/// For a stateless client, which cannot be asked between its requests. The workspace stands in for its roots.
void respondInClientsPlace(BrokerLink& link, const Question& question);

/// The questions that were sent to a handshake client as requests, and wait for its responses.
class OpenQuestions {
public:
    OpenQuestions(BrokerLink& link, Send send) : m_link(link), m_send(std::move(send)) {}

    void ask(Question question);
    void takeResponse(const Message& message);
    void retract(std::int64_t question);
    void retractAll();

private:
    void withdraw(std::int64_t id) const;

    BrokerLink& m_link;
    Send m_send;
    /// By the request's id. The broker's numbers start anew with each session, so they cannot serve as ids.
    std::map<std::int64_t, std::int64_t> m_open;
    std::int64_t m_lastId = 0;
};

} // namespace gatehouse::mcp
