#pragma once

#include "app/gatehouse/run_keyboard.h"
#include "broker/protocol/outbox.h"

#include <sys/signalfd.h>

#include <chrono>

namespace gatehouse::app {

/// Carries streams, keys and signals between this process and the command. Destroying it gives the
/// person's terminal back.
class Relay {
public:
    Relay(protocol::Client broker, protocol::Home home);

    /// The reply to the Run request, once all output has been written.
    Result<json::value> run(json::object command);

    enum class Interruption {
        None,
        Signal, ///< The terminal sent SIGINT to our whole job.
        Key     ///< The terminal was raw, so only the command heard of it.
    };

    /// How the person's Ctrl-C came, if that was the last that they did.
    Interruption interruption() const;

private:
    Result<> catchAllSignals();
    void queue(protocol::Lane lane, std::string bytes);
    Result<> flushOutput();
    Result<> awaitEvent();
    void takeSignal();
    void forwardInput();
    void takeNotice(const json::object& message);
    void tell(const std::string& notice);
    [[noreturn]] void die(int signal);

    protocol::Client m_broker;
    protocol::Home m_home;
    Fd m_signals;
    std::unique_ptr<PersonsTerminal> m_terminal;
    std::optional<Keyboard> m_keyboard; ///< If there is a terminal.
    protocol::Outbox m_output;
    std::chrono::steady_clock::time_point m_lastProgress; ///< Of that output, or the last signal.
    std::string m_lastNotice;
    std::deque<std::string> m_notices;        ///< Waiting for a pause in the terminal's output.
    std::optional<signalfd_siginfo> m_signal; ///< The last that was forwarded.
    bool m_inputWanted = false;
};

} // namespace gatehouse::app
