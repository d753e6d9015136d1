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

} // namespace gatehouse::sandbox
