#include "app/gatehouse/hidden_prompt.h"

#include "app/shared/signals.h"
#include "sandbox/os/process.h"

#include <poll.h>
#include <termios.h>

#include <csignal>

namespace gatehouse::app {
namespace {

/// The kernel drops what is typed beyond it, and says nothing.
constexpr std::size_t kTerminalLineBytes = 4096;

Result<std::string> readTypedLine() {
    std::string line(kTerminalLineBytes, '\0');
    const ssize_t count = TEMP_FAILURE_RETRY(::read(STDIN_FILENO, line.data(), line.size()));
    TRY(check(count, "read from", "the terminal"));
    line.resize(static_cast<std::size_t>(count));
    if (line.size() == kTerminalLineBytes || (count > 0 && waitReadable(STDIN_FILENO, {})))
        return badInput("the prompt takes one line of less than {} KiB; pipe a longer value in",
                        kTerminalLineBytes >> 10);
    return line;
}

} // namespace

Result<std::string> readHiddenLine(std::string_view prompt) {
    termios usual{};
    TRY(check(::tcgetattr(STDIN_FILENO, &usual), "read the settings of", "the terminal"));
    sigset_t blockedBefore;
    ::sigprocmask(SIG_BLOCK, nullptr, &blockedBefore);
    const Fd signals = TRY(catchSignals({SIGINT, SIGQUIT, SIGTERM, SIGHUP}));
    termios hidden = usual;
    hidden.c_lflag = (hidden.c_lflag & ~ECHO) | ICANON;
    hidden.c_cc[VSUSP] = _POSIX_VDISABLE; // a shell would resume us with the echo on
    TRY(check(::tcsetattr(STDIN_FILENO, TCSAFLUSH, &hidden), "hide the input of", "the terminal"));
    fmt::print(stderr, "{}", prompt);

    pollfd awaited[] = {{STDIN_FILENO, POLLIN, 0}, {signals.get(), POLLIN, 0}};
    TEMP_FAILURE_RETRY(::poll(awaited, std::size(awaited), -1));
    const auto signal = nextSignal(signals);
    Result<std::string> line = signal ? std::string() : readTypedLine();

    // Flushing keeps the rest of a pasted value from the shell.
    ::tcsetattr(STDIN_FILENO, TCSAFLUSH, &usual);
    std::fputc('\n', stderr);
    if (signal) dieOf(static_cast<int>(signal->ssi_signo));
    ::sigprocmask(SIG_SETMASK, &blockedBefore, nullptr);
    return line;
}

} // namespace gatehouse::app
