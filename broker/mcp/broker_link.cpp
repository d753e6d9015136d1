#include "broker/mcp/broker_link.h"

#include "broker/protocol/vocabulary.h"
#include "sandbox/os/process.h"

namespace gatehouse::mcp {

BrokerLink::BrokerLink(Identity identity, Handlers handlers)
    : m_identity(std::move(identity)), m_handlers(std::move(handlers)) {}

Result<> BrokerLink::open(const ClientInfo& info) {
    if (m_client) return {};
    json::object hello{
        {"agent", m_identity.agent}, {"workspace", m_identity.workspace}, {"client", info.name}};
    hello["capabilities"] = info.capabilities;
    if (!m_identity.only.empty()) hello["only"] = m_identity.only;
    if (!m_identity.token.empty()) hello["token"] = m_identity.token;
    if (!m_identity.isInside) {
        hello["mode"] = nameOf(Mode::Connected);
        hello["environment"] = toJson(currentEnvironment());
    }
    protocol::Client client(
        TRY(m_identity.isInside ? protocol::connectToOwnSession()
                                : protocol::connectOrStartBroker(m_identity.home, protocol::Door::Agent)));
    const json::value welcome = TRY(client.ask(protocol::AgentVerb::Hello, std::move(hello)));
    m_notes = textsAt(welcome.as_object(), "notes");
    m_workspace = textAt(welcome.as_object(), "workspace");
    m_hasServers = !arrayAt(welcome.as_object(), "servers").empty();
    m_outbox = protocol::Outbox(client.fd());
    m_client = std::move(client);
    return {};
}

void BrokerLink::close() {
    m_client.reset();
    m_outbox = {};
}

BrokerLink::RequestId BrokerLink::ask(protocol::AgentVerb verb, json::object with) {
    m_outbox.add(protocol::encodeFrame(protocol::makeRequest(++m_lastId, nameOf(verb), std::move(with))));
    return m_lastId;
}

pollfd BrokerLink::interest() const {
    return {m_outbox.fd(), static_cast<short>(m_outbox.empty() ? POLLIN : POLLIN | POLLOUT), 0};
}

void BrokerLink::exchange(short events) {
    if (!m_client || transfer(events)) return;
    close();
    m_handlers.onLoss();
}

Result<> BrokerLink::transfer(short events) {
    if (events & ~POLLOUT) TRY(m_client->receive());
    while (const auto frame = m_client->next()) {
        json::object message = TRY(parseObject(frame->bytes));
        if (const auto notice = enumAt<protocol::Notice>(message, "notice"))
            m_handlers.onNotice(*notice, objectAt(message, "with"));
        else if (const auto id = integerAt(message, "id"))
            m_handlers.onReply(*id, protocol::openReply(std::move(message)));
    }
    // A failure to send shows as the end of the stream too, after the replies that are still unread.
    std::ignore = m_outbox.flush();
    return {};
}

} // namespace gatehouse::mcp
