#include "ui/link/broker_line.h"

#include "broker/protocol/client.h"

#include <sys/socket.h>

namespace gatehouse::ui {

const json::object& fieldsOf(const json::value& reply) {
    static const json::object kNone;
    return reply.is_object() ? reply.get_object() : kNone;
}

BrokerLine::~BrokerLine() {
    const std::scoped_lock lock(m_mutex);
    m_closed = true;
    if (m_socket >= 0) ::shutdown(m_socket, SHUT_RDWR);
}

bool BrokerLine::waitOn(int socket) {
    const std::scoped_lock lock(m_mutex);
    if (!m_closed) m_socket = socket;
    return !m_closed;
}

Result<json::value> BrokerLine::exchange(protocol::ControlVerb verb, json::object with) {
    protocol::Client client(TRY(protocol::connectToBroker(m_home, protocol::Door::Control)));
    if (!waitOn(client.fd())) return fail("the console is closing");
    auto reply = client.ask(verb, std::move(with));
    waitOn(-1);
    return reply;
}

} // namespace gatehouse::ui
