#pragma once

#include "app/gatehouse/run_terminal.h"
#include "broker/protocol/client.h"

#include <poll.h>

namespace gatehouse::app {

/// Joins the person's terminal to the command's, whenever it is ours and the command wants it: keys, size,
/// suspension and hang-up. A broker that cannot be written to shows as lost when it is read.
class Keyboard {
public:
    Keyboard(PersonsTerminal& terminal, protocol::Client& broker)
        : m_terminal(terminal), m_broker(broker), m_isWanted(!terminal.spec().isShared) {}

    /// The command's terminal is ready for keys. The first time, that says that the command has started.
    void makeRoom() { m_hasRoom = m_hasStarted = true; }

    /// Takes the terminal if that is due, and says what to poll for.
    pollfd prepare();
    void serve(short events);

    /// Whether it waits for something that no descriptor tells of, such as the foreground.
    bool mustLookAgain() const;

    /// False for a signal that is not about the terminal.
    bool takeSignal(int number);
    void commandStopped(int signal);

    void hangUp();

private:
    void send(std::string_view keys);
    void signalCommand(int number);
    void sendSize();
    void want();
    void suspend(pid_t whom);

    PersonsTerminal& m_terminal;
    protocol::Client& m_broker;
    bool m_isWanted;
    bool m_hasStarted = false;
    bool m_hasRoom = false;
    bool m_hasHungUp = false;
};

} // namespace gatehouse::app
