#include "sandbox/worker/supervisor.h"

#include "sandbox/os/files.h"
#include "sandbox/worker/hints.h"
#include "sandbox/worker/privileges.h"

#include <poll.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>

namespace gatehouse::sandbox {
namespace {

struct StartedCommand {
    pid_t id = 0;
    Fd listener;
};

Result<Fd> watchChildren() {
    std::signal(SIGCHLD, SIG_DFL);
    sigset_t children;
    ::sigemptyset(&children);
    ::sigaddset(&children, SIGCHLD);
    TRY(check(::sigprocmask(SIG_BLOCK, &children, nullptr), "block SIGCHLD"));
    return own(::signalfd(-1, &children, SFD_CLOEXEC | SFD_NONBLOCK), "watch the command");
}

/// The pipes are made here because only their owner can open them again, as `> /dev/stdout` does.
Result<StartedCommand> forkCommand(const Channel& broker, const Confinement& confinement) {
    const Pipe input = TRY(makePipe());
    const Pipe output = TRY(makePipe());
    const Pipe errors = TRY(makePipe());
    auto [launchThere, launchHere] = TRY(Channel::makePair());
    auto [fromCommand, toSupervisor] = TRY(Channel::makePair());
    const pid_t id = ::fork();
    TRY(check(id, "start the command's process"));
    if (id == 0) {
        ::dup2(input.reader.get(), STDIN_FILENO);
        ::dup2(output.writer.get(), STDOUT_FILENO);
        ::dup2(errors.writer.get(), STDERR_FILENO);
        confinement.becomeCommand(std::move(toSupervisor), launchHere);
    }
    toSupervisor.close();
    StartedCommand command{id, std::move(TRY(fromCommand.receive()).descriptors.at(0))};
    preferDirectWakeUps(command.listener);
    const Fd self = TRY(own(::syscall(SYS_pidfd_open, 1, 0), "name the supervisor"));
    TRY(broker.send(
        {}, {launchThere.fd(), self.get(), input.writer.get(), output.reader.get(), errors.reader.get()}));
    return command;
}

/// Whether the call has about as many threads as it may. A refused fork leaves no other trace.
bool isAtProcessLimit(std::int64_t limit) {
    const std::string load = readFile("/proc/loadavg", 256).value_or("");
    if (std::atoll(load.c_str() + load.rfind(' ') + 1) < limit)
        return false; // the newest id: it never had so many
    const auto proc = openFile("/proc", O_PATH);
    if (!proc) return false;
    std::int64_t threads = 0;
    for (const std::string& name : listFolder(*proc).value_or(std::vector<std::string>())) {
        struct stat tasks{}; // has one link for each thread, and two more
        if (std::isdigit(name[0]) && ::fstatat(proc->get(), (name + "/task").c_str(), &tasks, 0) == 0)
            threads += static_cast<std::int64_t>(tasks.st_nlink) - 2;
    }
    return threads >= limit;
}

/// Reaps what has ended, orphans too. Gives the command's exit code once it is among them.
std::optional<int> reapChildren(const Fd& childEvents, pid_t command) {
    signalfd_siginfo event;
    std::ignore = ::read(childEvents.get(), &event, sizeof event);
    int status = 0;
    for (pid_t ended = 0; (ended = ::waitpid(-1, &status, WNOHANG | __WALL)) > 0;)
        if (ended == command && !WIFSTOPPED(status))
            return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return std::nullopt;
}

Result<Report> watchCommand(const Channel& broker, const StartedCommand& command, const Fd& childEvents,
                            std::int64_t processLimit) {
    constexpr std::chrono::milliseconds kCountEvery(500);
    Report report;
    pollfd watched[] = {
        {broker.fd(), POLLIN, 0}, {command.listener.get(), POLLIN, 0}, {childEvents.get(), POLLIN, 0}};
    auto& [orders, notifications, children] = watched;
    const auto countProcesses = [&] {
        report.reachedProcessLimit = report.reachedProcessLimit || isAtProcessLimit(processLimit);
    };
    // A spare call sleeps: counting starts with the first exec.
    for (bool started = false;;) {
        const int ready = ::poll(watched, std::size(watched), started ? kCountEvery.count() : -1);
        if (ready < 0 && errno != EINTR) return systemError("watch the command");
        if (ready == 0) countProcesses();
        if (ready <= 0) continue;
        if (notifications.revents & POLLIN) {
            answerNotification(command.listener, report);
            started = true;
        } else if (notifications.revents) {
            notifications.fd = -1;
        }
        if (orders.revents) {
            const Parcel order = TRY(broker.receive());
            countProcesses();
            ::kill(-command.id, static_cast<int>(integerAt(order.body, "signal").value_or(SIGKILL)));
        }
        if (const auto exitCode = children.revents ? reapChildren(childEvents, command.id) : std::nullopt) {
            if (::kill(-1, 0) == 0) countProcesses();
            report.exitCode = *exitCode;
            return report;
        }
    }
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

Result<> runCall(const Channel& broker, const Confinement& confinement) {
    TRY(check(::mount("proc", "/proc", "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, nullptr), "mount /proc"));
    TRY(dropCapabilities());
    const Fd childEvents = TRY(watchChildren());
    const StartedCommand command = TRY(forkCommand(broker, confinement));
    Report report = TRY(watchCommand(broker, command, childEvents, confinement.processLimit));
    endAllProcesses();
    addCost(report);
    // Before the namespaces are torn down, which the caller need not wait for.
    return broker.send(toJson(report));
}

} // namespace

void superviseCall(const Channel& broker, const Confinement& confinement) {
    const auto ran = runCall(broker, confinement);
    if (!ran) broker.sendError(ran.error());
    ::_exit(ran ? 0 : 1);
}

} // namespace gatehouse::sandbox
