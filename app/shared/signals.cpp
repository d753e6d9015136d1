#include "app/shared/signals.h"

#include <csignal>

namespace gatehouse::app {

Result<Fd> catchSignals(std::initializer_list<int> numbers) {
    sigset_t caught;
    ::sigemptyset(&caught);
    for (const int number : numbers) {
        struct sigaction present{};
        ::sigaction(number, nullptr, &present);
        if (present.sa_handler != SIG_IGN) ::sigaddset(&caught, number);
    }
    ::sigprocmask(SIG_BLOCK, &caught, nullptr);
    return own(::signalfd(-1, &caught, SFD_CLOEXEC | SFD_NONBLOCK), "watch for signals");
}

std::optional<signalfd_siginfo> nextSignal(const Fd& signals) {
    signalfd_siginfo signal{};
    if (::read(signals.get(), &signal, sizeof signal) != sizeof signal) return std::nullopt;
    return signal;
}

void dieOf(int number) {
    sigset_t only;
    ::sigemptyset(&only);
    ::sigaddset(&only, number);
    std::signal(number, SIG_DFL);
    ::sigprocmask(SIG_UNBLOCK, &only, nullptr);
    std::raise(number);
    ::_exit(128 + number); // a container's first process is immune to its own signals
}

} // namespace gatehouse::app
