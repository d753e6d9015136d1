#include "app/gatehouse/run.h"

#include "app/shared/hints.h"
#include "app/shared/output.h"
#include "app/shared/signals.h"
#include "broker/protocol/client.h"
#include "broker/protocol/outbox.h"
#include "broker/protocol/text.h"
#include "broker/protocol/vocabulary.h"
#include "sandbox/os/paths.h"
#include "sandbox/os/process.h"

#include <poll.h>

#include <csignal>

namespace gatehouse::app {
namespace {

using protocol::AgentVerb;
using protocol::Lane;

constexpr int kTimedOut = 124;
constexpr int kGatehouseFailed = 125;
constexpr int kRefused = 126;
constexpr int kBySignal = 128;

/// Nothing tells a running job that it has been brought to the foreground, so it has to look.
constexpr int kForegroundCheckMs = 200;
/// After a signal, how long output may wait for a reader that has stalled.
constexpr int kStalledOutputMs = 2000;

/// Reading a terminal from the background would stop us, even if the command never wants the input.
bool isInBackground() {
    const pid_t foreground = ::tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != ::getpgrp();
}

void printNotes(const json::object& reply) {
    for (const std::string& note : textsAt(reply, "notes"))
        printNotice(note);
}

/// Carries streams and signals between this process and the command.
class Relay {
public:
    Relay(protocol::Client broker, Fd signals, protocol::Home home)
        : m_broker(std::move(broker)), m_signals(std::move(signals)), m_home(std::move(home)) {}

    /// The reply to the Run request, once all output has been written.
    Result<json::value> run(json::object command) {
        const std::int64_t id = TRY(m_broker.send(AgentVerb::Run, std::move(command)));
        for (;;) {
            TRY(flushOutput());
            // One frame at a time keeps stdout and stderr in order, and makes a slow reader slow the command.
            auto frame = m_output.empty() ? m_broker.next() : std::nullopt;
            if (!frame) {
                TRY(awaitEvent());
            } else if (frame->lane != Lane::Message) {
                m_output = protocol::Outbox(frame->lane == Lane::Stdout ? STDOUT_FILENO : STDERR_FILENO);
                m_output.add(std::move(frame->bytes));
            } else {
                json::object message = TRY(parseObject(frame->bytes));
                if (integerAt(message, "id") == id) return protocol::openReply(std::move(message));
                takeNotice(message);
            }
        }
    }

    /// Whether the last signal was the person's Ctrl-C.
    bool wasInterrupted() const {
        return m_signal && m_signal->ssi_signo == SIGINT && m_signal->ssi_code == SI_KERNEL;
    }

private:
    Result<> flushOutput() {
        auto flushed = m_output.flush();
        if (!flushed && flushed.error().code == EPIPE) dieOf(SIGPIPE);
        return flushed;
    }

    Result<> awaitEvent() {
        const bool writing = !m_output.empty();
        const bool mustNotRead = m_inputWanted && isInBackground();
        pollfd watched[] = {{m_signals.get(), POLLIN, 0},
                            {m_inputWanted && !mustNotRead ? STDIN_FILENO : -1, POLLIN, 0},
                            {writing ? -1 : m_broker.fd(), POLLIN, 0},
                            {writing ? m_output.fd() : -1, POLLOUT, 0}};
        const auto& [signals, input, broker, output] = watched;
        const bool mayGiveUp = writing && m_signal;
        const int timeout = mayGiveUp ? kStalledOutputMs : mustNotRead ? kForegroundCheckMs : -1;
        const long ready = TEMP_FAILURE_RETRY(::poll(watched, std::size(watched), timeout));
        TRY(check(ready, "wait for the command"));
        if (ready == 0 && mayGiveUp) dieOf(static_cast<int>(m_signal->ssi_signo));

        // A broker that cannot be written to shows as lost when it is read, after what it still had to say.
        if (signals.revents) forwardSignal();
        if (input.revents) forwardInput();
        return broker.revents ? m_broker.receive() : Result<>();
    }

    void forwardSignal() {
        m_signal = nextSignal(m_signals);
        if (m_signal) std::ignore = m_broker.send(AgentVerb::Signal, {{"signal", m_signal->ssi_signo}});
    }

    void forwardInput() {
        char buffer[64 * 1024];
        const ssize_t count = ::read(STDIN_FILENO, buffer, sizeof buffer);
        if (count < 0 && (errno == EINTR || errno == EAGAIN || isInBackground())) return;
        m_inputWanted = false;
        std::ignore = m_broker.sendInput({buffer, static_cast<std::size_t>(std::max<ssize_t>(count, 0))});
    }

    void takeNotice(const json::object& message) {
        const auto notice = enumAt<protocol::Notice>(message, "notice");
        if (notice == protocol::Notice::InputWanted) m_inputWanted = true;
        if (notice != protocol::Notice::Waiting) return;
        const json::object& details = objectAt(message, "with");
        printNotice(fmt::format("waiting for an answer to {} {}\n"
                                "Answer in the console, or in another terminal: {} allow|deny {}",
                                textAt(details, "capability"), protocol::printable(textAt(details, "target")),
                                commandToType(m_home, {"consent"}), textAt(details, "consent")));
    }

    protocol::Client m_broker;
    Fd m_signals;
    protocol::Home m_home;
    protocol::Outbox m_output;
    std::optional<signalfd_siginfo> m_signal; ///< The last that was forwarded.
    bool m_inputWanted = false;
};

int statusOfRun(const json::object& result) {
    const auto exitCode = integerAt(result, "exit_code");
    switch (enumAt<Outcome>(result, "outcome").value_or(Outcome::Error)) {
    case Outcome::Timeout: return kTimedOut;
    case Outcome::Refused: return kRefused;
    case Outcome::Cancelled: return static_cast<int>(exitCode.value_or(kBySignal + SIGINT));
    default: return static_cast<int>(exitCode.value_or(kGatehouseFailed));
    }
}

void sayWhereChangesWent(const json::object& result, const RunRequest& request,
                         const std::string& workspace) {
    const auto command = [&](const char* verb) {
        return changesCommand(request.home, request.agent, workspace, {verb});
    };
    const std::int64_t applied = integerAt(result, "applied").value_or(0);
    const std::int64_t staged = integerAt(result, "staged").value_or(0);
    const std::int64_t waiting = integerAt(result, "waiting").value_or(0);
    if (applied > 0 && staged == 0)
        return printNotice(
            fmt::format("applied {}; to take that back: {}", counted(applied, "change"), command("undo")));
    // A commit changes no file, and is staged all the same.
    if (staged == 0 && waiting > 0)
        return printNotice(fmt::format("staged work is waiting; to review and apply: {}", command("list")));
    if (staged == 0) return;
    printNotice(fmt::format("{}staged {}{}; to review and apply: {}",
                            applied > 0 ? fmt::format("applied {} and ", counted(applied, "change")) : "",
                            counted(staged, "change"),
                            waiting > staged ? fmt::format(" ({} waiting in all)", waiting) : "",
                            command("list")));
}

Result<int> runSession(const RunRequest& request) {
    protocol::Client broker(TRY(protocol::connectOrStartBroker(request.home, protocol::Door::Agent)));
    const json::value welcome =
        TRY(broker.ask(AgentVerb::Hello, {{"agent", request.agent},
                                          {"workspace", request.workspace},
                                          {"mode", nameOf(Mode::Wrapped)},
                                          {"client", "gatehouse run"},
                                          {"environment", toJson(currentEnvironment())}}));
    printNotes(welcome.as_object());
    // Not always the one we asked for: the home folder is replaced by a scratch workspace.
    const std::string workspace = textAt(welcome.as_object(), "workspace");
    const std::string& folder =
        isWithin(request.currentFolder, workspace) ? request.currentFolder : workspace;

    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGTTIN, SIG_IGN);
    Relay relay(std::move(broker), TRY(catchSignals({SIGINT, SIGTERM, SIGHUP, SIGQUIT})), request.home);
    const json::value reply = TRY(relay.run({{"arguments", toJson(request.words)}, {"cwd", folder}}));

    const json::object& result = reply.as_object();
    if (const std::string reason = textAt(result, "reason"); !reason.empty()) printNotice(reason);
    printNotes(result);
    sayWhereChangesWent(result, request, workspace);
    const int status = statusOfRun(result);
    // A shell leaves its loop or script at Ctrl-C only if the child died of it.
    if (status == kBySignal + SIGINT && relay.wasInterrupted()) dieOf(SIGINT);
    return status;
}

} // namespace

int runInSandbox(const RunRequest& request) {
    const auto status = runSession(request);
    if (status) return *status;
    printNotice(status.error().message);
    switch (status.error().fault) {
    case Fault::Refused: return kRefused;
    case Fault::BadInput: return std::to_underlying(Fault::BadInput);
    case Fault::Failed: return kGatehouseFailed;
    }
    std::unreachable();
}

} // namespace gatehouse::app
