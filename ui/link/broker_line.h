#pragma once

#include "broker/protocol/home.h"
#include "broker/protocol/message.h"
#include "ui/common/background.h"

#include <mutex>

namespace gatehouse::ui {

/// A reply's fields. It has none if it is no object.
const json::object& fieldsOf(const json::value& reply);

/// Puts large or slow questions to the broker, one after another. Each is written, awaited and read off the
/// GUI thread, on a connection of its own, so none holds up the window or an answer to a request.
class BrokerLine {
public:
    explicit BrokerLine(protocol::Home home) : m_home(std::move(home)) {}
    ~BrokerLine();

    /// `write` makes the request, and `read` turns the reply into a value, both in the background. `done`
    /// gets a Result of that value.
    template <typename Write, typename Read, typename Done>
    void ask(protocol::ControlVerb verb, Write write, Read read, Done done) {
        m_background.run(
            [this, verb, write = std::move(write),
             read = std::move(read)]() -> Result<std::invoke_result_t<Read, json::value>> {
                return read(TRY(exchange(verb, write())));
            },
            std::move(done));
    }

    /// For work that must keep its place among the questions.
    Background& background() { return m_background; }

private:
    Result<json::value> exchange(protocol::ControlVerb verb, json::object with);
    /// Notes the socket that the destructor must cut. False if it has begun.
    bool waitOn(int socket);

    protocol::Home m_home;
    std::mutex m_mutex;
    int m_socket = -1;
    bool m_closed = false;
    Background m_background;
};

} // namespace gatehouse::ui
