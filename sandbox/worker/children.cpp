#include "sandbox/worker/children.h"

#include "sandbox/os/files.h"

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

std::int64_t countThreads() {
    const auto proc = openFile("/proc", O_PATH);
    if (!proc) return 0;
    std::int64_t threads = 0;
    for (const std::string& name : listFolder(*proc).value_or(std::vector<std::string>())) {
        struct stat tasks{}; // has one link for each thread, and two more
        if (std::isdigit(name[0]) && ::fstatat(proc->get(), (name + "/task").c_str(), &tasks, 0) == 0)
            threads += static_cast<std::int64_t>(tasks.st_nlink) - 2;
    }
    return threads;
}

void endAllProcesses() {
    ::kill(-1, SIGKILL);
    while (::waitpid(-1, nullptr, __WALL) > 0 || errno == EINTR) {
    }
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
