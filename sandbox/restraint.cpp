#include "sandbox/restraint.h"

#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>

namespace gatehouse::sandbox {
namespace {

Result<> queueSignal(int supervisor, int number, int value) {
    siginfo_t signal{};
    signal.si_signo = number;
    signal.si_code = SI_QUEUE;
    signal.si_int = value;
    return check(::syscall(SYS_pidfd_send_signal, supervisor, number, &signal, 0), "restrain the command");
}

sigset_t onlyFileSizeSignal() {
    sigset_t signals;
    ::sigemptyset(&signals);
    ::sigaddset(&signals, fileSizeSignal());
    return signals;
}

} // namespace

int pauseSignal() {
    return SIGRTMIN;
}

int fileSizeSignal() {
    return SIGRTMIN + 1;
}

Result<> pauseCall(int supervisor, std::chrono::milliseconds length) {
    return queueSignal(supervisor, pauseSignal(), static_cast<int>(length.count()));
}

Result<> capFileSize(int supervisor, int bytes) {
    return queueSignal(supervisor, fileSizeSignal(), bytes);
}

Result<> expectFileSizeCap() {
    const sigset_t signals = onlyFileSizeSignal();
    return check(::sigprocmask(SIG_BLOCK, &signals, nullptr), "block the signal of a quota");
}

std::optional<int> takeFileSizeCap() {
    constexpr timespec kNoWait{};
    const sigset_t signals = onlyFileSizeSignal();
    siginfo_t order{};
    if (::sigtimedwait(&signals, &order, &kNoWait) < 0) return std::nullopt;
    return order.si_int;
}

} // namespace gatehouse::sandbox
