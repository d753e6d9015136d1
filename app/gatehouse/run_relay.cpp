#include "app/gatehouse/run_relay.h"

#include "app/shared/hints.h"
#include "app/shared/output.h"
#include "app/shared/signals.h"
#include "broker/protocol/text.h"

#include <csignal>

namespace gatehouse::app {
namespace {

using protocol::Lane;

/// Nothing tells a running job that it has been brought to the foreground, so it has to look.
constexpr int kForegroundCheckMs = 200;
/// After a signal, how long output may wait for a reader that has stalled.
constexpr std::chrono::seconds kStalledOutput(2);
constexpr std::size_t kMaxHeldNotices = 16;

} // namespace

Relay::Relay(protocol::Client broker, protocol::Home home)
    : m_broker(std::move(broker)), m_home(std::move(home)), m_terminal(PersonsTerminal::find()) {
    if (m_terminal) m_keyboard.emplace(*m_terminal, m_broker);
}

Result<json::value> Relay::run(json::object command) {
    TRY(catchAllSignals());
    if (m_terminal) command["terminal"] = toJson(m_terminal->spec());
    const std::int64_t id = TRY(m_broker.send(protocol::AgentVerb::Run, std::move(command)));
    for (;;) {
        TRY(flushOutput());
        // One frame at a time keeps stdout and stderr in order, and makes a slow reader slow the command.
        auto frame = m_output.empty() ? m_broker.next() : std::nullopt;
        if (!frame) {
            TRY(awaitEvent());
        } else if (frame->lane != Lane::Message) {
            queue(frame->lane, std::move(frame->bytes));
        } else {
            json::object message = TRY(parseObject(frame->bytes));
            if (integerAt(message, "id") == id) return protocol::openReply(std::move(message));
            takeNotice(message);
        }
    }
}

Relay::Interruption Relay::interruption() const {
    if (m_terminal && m_terminal->isHeld() && m_terminal->lastKeyWasInterrupt()) return Interruption::Key;
    const bool fromTerminal = m_signal && m_signal->ssi_signo == SIGINT && m_signal->ssi_code == SI_KERNEL;
    return fromTerminal ? Interruption::Signal : Interruption::None;
}

Result<> Relay::catchAllSignals() {
    for (const int number : {SIGPIPE, SIGTTIN, SIGTTOU})
        std::signal(number, SIG_IGN);
    // With a terminal, whatever would end or stop us must not leave it raw.
    m_signals = TRY(m_terminal ? catchSignals({SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM,
                                               SIGTSTP, SIGCONT, SIGWINCH})
                               : catchSignals({SIGINT, SIGTERM, SIGHUP, SIGQUIT}));
    return {};
}

void Relay::queue(Lane lane, std::string bytes) {
    const bool isForTerminal = lane == Lane::Terminal && m_terminal;
    if (isForTerminal) m_terminal->follow(bytes);
    m_output = protocol::Outbox(isForTerminal          ? m_terminal->fd()
                                : lane == Lane::Stdout ? STDOUT_FILENO
                                                       : STDERR_FILENO);
    m_output.add(std::move(bytes));
    m_lastProgress = std::chrono::steady_clock::now();
}

Result<> Relay::flushOutput() {
    auto flushed = m_output.flush();
    while (flushed && m_output.empty() && !m_notices.empty() && m_terminal->canShowNotice()) {
        m_output = protocol::Outbox(m_terminal->fd());
        m_output.add(m_terminal->render(m_notices.front()));
        m_notices.pop_front();
        flushed = m_output.flush();
    }
    if (flushed) return {};
    if (flushed.error().code == EPIPE) die(SIGPIPE);
    if (!m_terminal || m_output.fd() != m_terminal->fd()) return flushed;
    // Nobody is there to see it, but the command may still have things to put away.
    m_output = {};
    m_keyboard->hangUp();
    return {};
}

Result<> Relay::awaitEvent() {
    const bool writing = !m_output.empty();
    pollfd watched[] = {{m_signals.get(), POLLIN, 0},
                        {m_inputWanted ? STDIN_FILENO : -1, POLLIN, 0},
                        m_keyboard ? m_keyboard->prepare() : pollfd{-1, 0, 0},
                        {writing ? -1 : m_broker.fd(), POLLIN, 0},
                        {writing ? m_output.fd() : -1, POLLOUT, 0}};
    const auto& [signals, input, keys, broker, output] = watched;
    const bool mayGiveUp = writing && m_signal;
    const int timeout = mayGiveUp || (m_keyboard && m_keyboard->mustLookAgain()) ? kForegroundCheckMs : -1;
    TRY(check(TEMP_FAILURE_RETRY(::poll(watched, std::size(watched), timeout)), "wait for the command"));
    const auto now = std::chrono::steady_clock::now();
    if (output.revents || signals.revents) m_lastProgress = now;
    if (mayGiveUp && now - m_lastProgress > kStalledOutput) die(static_cast<int>(m_signal->ssi_signo));

    // A broker that cannot be written to shows as lost when it is read, after what it still had to say.
    if (m_keyboard) m_keyboard->serve(keys.revents);
    if (signals.revents) takeSignal();
    if (input.revents) forwardInput();
    return broker.revents ? m_broker.receive() : Result<>();
}

void Relay::takeSignal() {
    const auto signal = nextSignal(m_signals);
    if (!signal || (m_keyboard && m_keyboard->takeSignal(static_cast<int>(signal->ssi_signo)))) return;
    m_signal = signal;
    std::ignore = m_broker.send(protocol::AgentVerb::Signal, {{"signal", signal->ssi_signo}});
}

void Relay::forwardInput() {
    char buffer[64 * 1024];
    const ssize_t count = ::read(STDIN_FILENO, buffer, sizeof buffer);
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) return;
    m_inputWanted = false;
    std::ignore = m_broker.sendInput({buffer, static_cast<std::size_t>(std::max<ssize_t>(count, 0))});
}

void Relay::takeNotice(const json::object& message) {
    using protocol::Notice;
    const auto notice = enumAt<Notice>(message, "notice");
    const json::object& details = objectAt(message, "with");
    if (notice == Notice::InputWanted && m_keyboard && textAt(details, "stream") == "terminal")
        m_keyboard->makeRoom();
    else if (notice == Notice::InputWanted)
        m_inputWanted = true;
    else if (notice == Notice::Suspended && m_keyboard)
        m_keyboard->commandStopped(static_cast<int>(integerAt(details, "signal").value_or(SIGSTOP)));
    else if (notice == Notice::Waiting)
        tell(fmt::format("waiting for an answer to {} {}\n"
                         "Answer in the console, or in another terminal: {} allow|deny {}",
                         textAt(details, "capability"), protocol::printable(textAt(details, "target")),
                         commandToType(m_home, {"consent"}), textAt(details, "consent")));
}

/// Many connections may wait for one answer, and each says so.
void Relay::tell(const std::string& notice) {
    if (std::exchange(m_lastNotice, notice) == notice) return;
    if (!m_terminal || !m_terminal->spec().streams[STDERR_FILENO]) return printNotice(notice);
    if (m_notices.size() < kMaxHeldNotices) m_notices.push_back(notice);
}

void Relay::die(int signal) {
    m_keyboard.reset();
    m_terminal.reset();
    dieOf(signal);
}

} // namespace gatehouse::app
