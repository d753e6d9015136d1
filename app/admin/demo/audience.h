#pragma once

#include "broker/protocol/consent.h"
#include "broker/protocol/home.h"
#include "sandbox/os/process.h"

namespace gatehouse::app::demo {

enum class Pause { BetweenCalls, BetweenSteps };
enum class Pace { Reading, Fast };

/// Whoever watches the demo and answers its requests: in the console, in this terminal, or nobody.
/// Every wait goes through here, and fails with code EINTR once they press Ctrl-C.
class Audience {
public:
    /// `signals` is from catchSignals().
    Audience(protocol::Home home, const Fd& signals, Pace pace);

    /// Whether there is a console or a terminal to ask on.
    bool isPresent() const;

    /// Opens the console, if there is a display.
    Result<> openConsole(Environment environment);
    bool hasConsole() const { return m_console.has_value(); }
    Result<> awaitConsoleClosed();

    /// Leaves a person the time to read.
    Result<> pause(Pause length);

    /// Waits until the agent's server has something to say.
    Result<> awaitServer(int server);

    /// The same for a call that waits for an answer, which is asked for here if the console is not open.
    Result<> awaitAnswer(int server);

private:
    /// Which of `descriptors` is readable. Nothing at the end of `patience`, or when the console closes.
    Result<std::optional<int>> waitFor(const std::vector<int>& descriptors, Duration patience = Duration(-1));

    Result<> answerHere(int server);

    /// Nothing if the request stopped waiting first.
    Result<std::optional<Decision>> askInTerminal(const protocol::ConsentRequest& request, int server);

    protocol::Home m_home;
    const Fd& m_signals;
    Pace m_pace;
    std::optional<Process> m_console;
};

} // namespace gatehouse::app::demo
