#include "app/gatehouse/run_keyboard.h"

#include <csignal>

namespace gatehouse::app {

using protocol::AgentVerb;

pollfd Keyboard::prepare() {
    if (m_hasHungUp) {
        if (m_hasRoom) send({});
        return {-1, 0, 0};
    }
    const bool mayRead = m_hasRoom && !isInBackground(m_terminal.fd());
    if (mayRead && m_isWanted && !m_terminal.isHeld()) {
        if (const std::string typed = m_terminal.hold(); !typed.empty()) send(typed);
        sendSize();
    }
    // A command that polls its stdin never stops to ask. A line that nobody else has taken is for it.
    const bool listens =
        mayRead && m_hasRoom &&
        (m_terminal.isHeld() || (m_terminal.spec().streams[STDIN_FILENO] && m_terminal.isPlain()));
    return {m_terminal.fd(), static_cast<short>(listens ? POLLIN : 0), 0};
}

void Keyboard::serve(short events) {
    if (events & ~POLLIN) return hangUp();
    if (!events) return;
    if (!m_terminal.isHeld()) {
        if (m_terminal.isPlain()) want();
    } else if (const auto keys = m_terminal.readKeys()) {
        keys->empty() ? hangUp() : send(*keys);
    }
}

bool Keyboard::mustLookAgain() const {
    return m_hasRoom && !m_hasHungUp && !m_terminal.isHeld();
}

bool Keyboard::takeSignal(int number) {
    if (number == SIGWINCH) {
        sendSize();
    } else if (number == SIGCONT) {
        m_terminal.checkHold();
    } else if (number == SIGTSTP) {
        signalCommand(SIGTSTP);
        suspend(::getpid());
    } else {
        return false;
    }
    return true;
}

void Keyboard::commandStopped(int signal) {
    if (!m_isWanted && (signal == SIGTTIN || signal == SIGTTOU)) return want();
    // Had the terminal not been raw, Ctrl-Z would have stopped our whole job. The shell waits for all of it.
    suspend(m_terminal.isHeld() ? 0 : ::getpid());
}

void Keyboard::hangUp() {
    if (!std::exchange(m_hasHungUp, true) && (m_terminal.isHeld() || !m_hasStarted)) signalCommand(SIGHUP);
}

void Keyboard::send(std::string_view keys) {
    m_hasRoom = false;
    std::ignore = m_broker.sendInput(keys, protocol::Lane::Terminal);
}

void Keyboard::signalCommand(int number) {
    std::ignore = m_broker.send(AgentVerb::Signal, {{"signal", number}});
}

void Keyboard::sendSize() {
    if (!m_hasHungUp) std::ignore = m_broker.send(AgentVerb::Resize, toJson(sizeOf(m_terminal.fd())));
}

void Keyboard::want() {
    m_isWanted = true;
    signalCommand(SIGTTIN); // to its supervisor, the order to bring it to the foreground
}

/// With no shell above us to say `fg`, the kernel drops the signal, and the command goes on at once.
void Keyboard::suspend(pid_t whom) {
    m_terminal.release();
    sigset_t stop;
    sigset_t before;
    ::sigemptyset(&stop);
    ::sigaddset(&stop, SIGTSTP);
    ::sigprocmask(SIG_UNBLOCK, &stop, &before);
    ::kill(whom, SIGTSTP);
    ::sigprocmask(SIG_SETMASK, &before, nullptr);
    std::ignore = prepare(); // it is raw again before the command draws
    signalCommand(SIGCONT);
}

} // namespace gatehouse::app
