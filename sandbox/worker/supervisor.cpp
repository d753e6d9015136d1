#include "sandbox/worker/supervisor.h"

#include "sandbox/os/files.h"
#include "sandbox/worker/brake.h"
#include "sandbox/worker/children.h"
#include "sandbox/worker/hints.h"
#include "sandbox/worker/privileges.h"
#include "sandbox/worker/terminal.h"

#include <poll.h>
#include <sys/mount.h>
#include <sys/syscall.h>

#include <charconv>
#include <csignal>

namespace gatehouse::sandbox {
namespace {

struct StartedCommand {
    pid_t id = 0;
    Fd listener;
    Connections connections;
    Lookout lookout;
    std::optional<CommandTerminal> terminal;

    void signal(int number) {
        if (terminal) return terminal->signal(id, number);
        ::kill(-id, number);
    }
};

/// The pipes are made here because only their owner can open them again, as `> /dev/stdout` does.
Result<StartedCommand> forkCommand(const Channel& broker, const Confinement& confinement,
                                   const std::optional<TerminalSpec>& wanted, const CallHooks& hooks) {
    std::optional<CommandTerminal> terminal;
    if (wanted) terminal = TRY(CommandTerminal::open(*wanted));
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
        if (terminal)
            terminal->connectStreams();
        else
            ::setsid();
        if (const auto hooked = hooks.inCommand ? hooks.inCommand() : Result<>(); !hooked) {
            toSupervisor.sendError(hooked.error());
            ::_exit(1);
        }
        confinement.becomeCommand(std::move(toSupervisor), launchHere);
    }
    toSupervisor.close();
    if (terminal) TRY(terminal->adopt(id));
    const Fd master = terminal ? terminal->takeMaster() : Fd();
    auto [lineThere, lineHere] = TRY(Channel::makePair());
    Fd listener = std::move(TRY(fromCommand.receive()).descriptors.at(0));
    StartedCommand command{id, std::move(listener), Connections(std::move(lineHere)),
                           Lookout(broker, confinement.tracing, std::move(fromCommand)), std::move(terminal)};
    preferDirectWakeUps(command.listener);
    const Fd self = TRY(own(::syscall(SYS_pidfd_open, 1, 0), "name the supervisor"));
    std::vector<int> ends{launchThere.fd(),   lineThere.fd(),      self.get(),
                          input.writer.get(), output.reader.get(), errors.reader.get()};
    if (master) ends.push_back(master.get());
    TRY(broker.send({}, ends));
    return command;
}

/// Whether the call has about as many threads as it may. A refused fork leaves no other trace.
bool isAtProcessLimit(std::int64_t limit) {
    const std::string load = readFile("/proc/loadavg", 256).value_or("");
    const std::string_view lastField = std::string_view(load).substr(load.rfind(' ') + 1);
    std::int64_t newestId = 0;
    std::from_chars(lastField.begin(), lastField.end(), newestId);
    return newestId >= limit && countThreads() >= limit; // the first is quick, and seldom true
}

Result<Report> watchCommand(const Channel& broker, StartedCommand& command, const Fd& childEvents,
                            Brake& brake, std::int64_t processLimit) {
    constexpr std::chrono::milliseconds kCountEvery(500);
    Report report;
    pollfd watched[] = {{broker.fd(), POLLIN, 0},
                        {command.listener.get(), POLLIN, 0},
                        {childEvents.get(), POLLIN, 0},
                        {command.connections.fd(), POLLIN, 0},
                        {brake.fd(), POLLIN, 0}};
    auto& [orders, notifications, children, releases, restraints] = watched;
    const auto countProcesses = [&] {
        report.reachedProcessLimit = report.reachedProcessLimit || isAtProcessLimit(processLimit);
    };
    // A spare call sleeps: counting starts with the first exec.
    auto lastCount = std::chrono::steady_clock::now();
    for (bool started = false;;) {
        const auto patience = brake.patience(started ? kCountEvery : std::chrono::milliseconds(-1));
        const int ready = ::poll(watched, std::size(watched), static_cast<int>(patience.count()));
        if (ready < 0 && errno != EINTR) return systemError("watch the command");
        // By the clock, since a busy command never lets poll time out.
        if (const auto now = std::chrono::steady_clock::now(); !started) {
            lastCount = now;
        } else if (now - lastCount >= kCountEvery) {
            lastCount = now;
            countProcesses();
            command.connections.releaseSignalled();
            command.lookout.report();
        }
        brake.releaseIfDue();
        if (ready <= 0) continue;
        if (restraints.revents) brake.takeOrders(command.id); // before the exec that a cap is meant for
        if (notifications.revents & POLLIN) {
            answerNotification(command.listener, command.connections, command.lookout, report);
            started = true;
        } else if (notifications.revents) {
            notifications.fd = -1;
        }
        if (releases.revents) command.connections.takeRelease();
        releases.fd = command.connections.fd();
        if (orders.revents) {
            const Parcel order = TRY(broker.receive());
            if (order.body.contains("resize")) {
                if (command.terminal)
                    command.terminal->setSize(readWindowSize(objectAt(order.body, "resize")));
                continue;
            }
            countProcesses();
            brake.release();
            command.signal(static_cast<int>(integerAt(order.body, "signal").value_or(SIGKILL)));
        }
        const auto [exitCode, stoppedBy] =
            children.revents ? reapChildren(childEvents, command.id) : CommandNews();
        if (stoppedBy && !brake.holds(command.id) && command.terminal && command.terminal->noteStop())
            TRY(broker.send({{"stopped", *stoppedBy}}));
        if (exitCode) {
            if (::kill(-1, 0) == 0) countProcesses();
            report.exitCode = *exitCode;
            return report;
        }
    }
}

Result<> runCall(const Channel& broker, const Confinement& confinement,
                 const std::optional<TerminalSpec>& terminal, const CallHooks& hooks) {
    TRY(check(::mount("proc", "/proc", "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, nullptr), "mount /proc"));
    TRY(becomeSupervisor());
    const Fd childEvents = TRY(watchChildren());
    Brake brake = TRY(Brake::create());
    StartedCommand command = TRY(forkCommand(broker, confinement, terminal, hooks));
    Report report = TRY(watchCommand(broker, command, childEvents, brake, confinement.processLimit));
    endAllProcesses();
    command.lookout.report();
    addCost(report);
    if (hooks.beforeReport) hooks.beforeReport(report);
    // Before the namespaces are torn down, which the caller need not wait for.
    return broker.send(toJson(report));
}

} // namespace

void superviseCall(const Channel& broker, const Confinement& confinement,
                   const std::optional<TerminalSpec>& terminal, const CallHooks& hooks) {
    const auto ran = runCall(broker, confinement, terminal, hooks);
    if (!ran) broker.sendError(ran.error());
    ::_exit(ran ? 0 : 1);
}

} // namespace gatehouse::sandbox
