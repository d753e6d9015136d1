#include "sandbox/worker/children.h"

#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <csignal>

namespace gatehouse::sandbox {

Result<Fd> watchChildren() {
    std::signal(SIGCHLD, SIG_DFL);
    sigset_t children;
    ::sigemptyset(&children);
    ::sigaddset(&children, SIGCHLD);
    TRY(check(::sigprocmask(SIG_BLOCK, &children, nullptr), "block SIGCHLD"));
    return own(::signalfd(-1, &children, SFD_CLOEXEC | SFD_NONBLOCK), "watch the command");
}

CommandNews reapChildren(const Fd& childEvents, pid_t command) {
    signalfd_siginfo event;
    std::ignore = ::read(childEvents.get(), &event, sizeof event);
    CommandNews news;
    int status = 0;
    for (pid_t child = 0; (child = ::waitpid(-1, &status, WNOHANG | WUNTRACED | __WALL)) > 0;) {
        if (child != command) continue;
        if (!WIFSTOPPED(status)) return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status)};
        news.stoppedBy = WSTOPSIG(status);
    }
    return news;
}

void addCost(Report& report) {
    rusage usage{};
    ::getrusage(RUSAGE_CHILDREN, &usage);
    const auto spent = [](timeval time) {
        return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
    };
    report.cpu = std::chrono::round<std::chrono::milliseconds>(spent(usage.ru_utime) + spent(usage.ru_stime));
    report.peakMemory = usage.ru_maxrss * 1024;
}

} // namespace gatehouse::sandbox
