#include "app/gatehouse/hook_guard.h"

#include <poll.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <tuple>

namespace gatehouse::app {
namespace {

std::atomic<const char*>& deadlineLine() {
    static constinit std::atomic<const char*> line = nullptr;
    return line;
}

void blockAndExit(int number) {
    const char* line = number == SIGALRM ? deadlineLine().load() : nullptr;
    if (!line) line = "Denied by Gatehouse: its hook was ended by a signal.\n";
    if (pollfd errors{STDERR_FILENO, POLLOUT, 0}; ::poll(&errors, 1, 0) > 0)
        std::ignore = ::write(STDERR_FILENO, line, std::strlen(line));
    ::_exit(kHookBlocks);
}

} // namespace

void blockOnSignals() {
    sigset_t fatal;
    ::sigemptyset(&fatal);
    for (const int number : {SIGABRT, SIGALRM, SIGBUS, SIGFPE, SIGHUP, SIGILL, SIGINT, SIGQUIT, SIGSEGV,
                             SIGSYS, SIGTERM, SIGTRAP, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ}) {
        std::signal(number, blockAndExit);
        ::sigaddset(&fatal, number);
    }
    ::sigprocmask(SIG_UNBLOCK, &fatal, nullptr);
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);
}

void blockAfter(Duration delay, const char* line) {
    deadlineLine() = line;
    // Zero would turn the timer off.
    const auto [seconds, milliseconds] = std::ldiv(std::max(delay, Duration(1)).count(), 1000);
    const itimerval once{.it_value = {seconds, milliseconds * 1000}};
    ::setitimer(ITIMER_REAL, &once, nullptr);
}

} // namespace gatehouse::app
