#include "sandbox/guest/gvisor/supervisor.h"

#include "sandbox/guest/gvisor/switchboard.h"
#include "sandbox/guest/gvisor/terminal_relay.h"
#include "sandbox/os/files.h"
#include "sandbox/worker/children.h"
#include "sandbox/worker/confinement.h"
#include "sandbox/worker/privileges.h"
#include "sandbox/worker/terminal.h"

#include <sys/socket.h>

#include <csignal>

namespace gatehouse::sandbox::gvisor {
namespace {

/// The user namespace comes first: gVisor lets no process make one once its root has changed.
Result<> confineCommand(const CallOrder& order) {
    TRY(check(::setresuid(0, 0, 0), "become the user"));
    TRY(enterUserNamespaceAs(order.engine.user, order.engine.group));
    TRY(order.root.enter());
    TRY(becomeSupervisor());
    return limitCommand(order.view.spec.processLimit);
}

/// gVisor lets a command open what its PID 1 has open, so once it can run this holds no file or folder.
class CallSupervisor {
public:
    CallSupervisor(const Channel& broker, const CallOrder& order) : m_broker(broker), m_order(order) {}

    Result<> run(Channel switchboard) {
        TRY(m_order.root.build(m_order.view));
        m_childEvents = TRY(watchChildren());
        TRY(getReady(std::move(switchboard)));
        TRY(watch());
        endAllProcesses();
        m_lasting.reset();
        m_relay.finish();
        addCost(m_report);
        return m_broker.send(toJson(m_report));
    }

private:
    /// Gives the broker's end.
    Result<Fd> openTerminal(const TerminalSpec& spec) {
        m_terminal = TRY(CommandTerminal::open(spec));
        TRY(m_order.root.lendTerminal(TRY(readLink(AT_FDCWD, pathOf(m_terminal->device())))));
        int ends[2];
        TRY(check(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends), "make a socket pair"));
        m_relay = TerminalRelay(m_terminal->takeMaster(), Fd(ends[0]), m_terminal->device().get());
        return Fd(ends[1]);
    }

    Result<> getReady(Channel switchboard) {
        const Fd terminal = m_order.terminal ? TRY(openTerminal(*m_order.terminal)) : Fd();
        const Pipe input = TRY(makePipe());
        const Pipe output = TRY(makePipe());
        const Pipe errors = TRY(makePipe());
        auto [launchThere, launchHere] = TRY(Channel::makePair());
        Pipe waiting = TRY(makePipe());
        m_command = ::fork();
        TRY(check(m_command, "start the command's process"));
        if (m_command == 0) {
            ::dup2(input.reader.get(), STDIN_FILENO);
            ::dup2(output.writer.get(), STDOUT_FILENO);
            ::dup2(errors.writer.get(), STDERR_FILENO);
            launchThere.close();
            becomeCommand(launchHere);
        }
        waiting.writer.reset();
        if (m_terminal) TRY(m_terminal->adopt(m_command));
        const Channel line = TRY(openLine(switchboard, waiting.reader));
        m_waiting = std::move(waiting.reader);
        switchboard.close();
        TRY(m_order.root.enter());

        // In the place of a pidfd, which would be of no use outside, goes what every process has.
        std::vector<int> ends{launchThere.fd(),   line.fd(),           STDIN_FILENO,
                              input.writer.get(), output.reader.get(), errors.reader.get()};
        if (terminal) ends.push_back(terminal.get());
        return m_broker.send({}, ends);
    }

    /// Gives the broker's end.
    Result<Channel> openLine(const Channel& switchboard, const Fd& waiting) {
        auto [there, here] = TRY(Channel::makePair());
        Pipe lasting = TRY(makePipe());
        m_lasting = std::move(lasting.writer);
        Extension call{.line = std::move(here), .lasting = std::move(lasting.reader)};
        call.proc = TRY(openFile(m_order.root.path() + "/proc", O_RDONLY | O_DIRECTORY));
        call.waiting = TRY(own(::dup(waiting.get()), "copy a descriptor"));
        call.sshAgent = TRY(m_order.root.listenAt(kSshAgentSocket));
        call.broker = TRY(m_order.root.listenAt(kInnerAgentSocket));
        TRY(plugIn(switchboard, std::move(call)));
        return std::move(there);
    }

    [[noreturn]] void becomeCommand(const Channel& launch) const {
        if (m_terminal)
            m_terminal->connectStreams();
        else
            ::setsid();
        std::signal(SIGPIPE, SIG_DFL);
        Environment environment = m_order.view.spec.environment;
        std::string& preloaded = environment["LD_PRELOAD"];
        preloaded += fmt::format("{}{}", preloaded.empty() ? "" : ":", kPreloadLibrary);
        if (const auto confined = confineCommand(m_order); !confined) refuseCommand(launch, confined.error());
        becomeOrderedCommand(launch, environment);
    }

    Result<> watch() {
        constexpr int kCountEveryMs = 500;
        while (true) {
            pollfd watched[] = {{m_broker.fd(), POLLIN, 0},
                                {m_childEvents.get(), POLLIN, 0},
                                {m_waiting.get(), POLLIN, 0},
                                m_relay.masterWatch(),
                                m_relay.socketWatch()};
            const auto& [orders, children, start, printed, typed] = watched;
            // A spare call sleeps.
            const int ready =
                TEMP_FAILURE_RETRY(::poll(watched, std::size(watched), m_waiting ? -1 : kCountEveryMs));
            TRY(check(ready, "watch the command"));
            if (ready == 0) countProcesses();
            if (start.revents) m_waiting.reset();
            if (printed.revents || typed.revents) m_relay.pass();
            if (orders.revents) obey(TRY(m_broker.receive()).body);
            const auto [exitCode, stoppedBy] =
                children.revents ? reapChildren(m_childEvents, m_command) : CommandNews();
            if (stoppedBy && m_terminal && m_terminal->noteStop())
                TRY(m_broker.send({{"stopped", *stoppedBy}}));
            if (!exitCode) continue;
            if (::kill(-1, 0) == 0) countProcesses();
            m_report.exitCode = *exitCode;
            return {};
        }
    }

    void obey(const json::object& order) {
        if (order.contains("resize")) {
            if (m_terminal) m_terminal->setSize(readWindowSize(objectAt(order, "resize")));
            return m_relay.signalForeground(SIGWINCH);
        }
        countProcesses();
        const auto number = static_cast<int>(integerAt(order, "signal").value_or(SIGKILL));
        if (m_terminal)
            m_terminal->signal(m_command, number);
        else
            ::kill(-m_command, number);
    }

    void countProcesses() {
        m_report.reachedProcessLimit =
            m_report.reachedProcessLimit || countThreads() >= m_order.view.spec.processLimit;
    }

    const Channel& m_broker;
    const CallOrder& m_order;
    Fd m_childEvents;
    Fd m_waiting; ///< Closes when the command starts.
    Fd m_lasting;
    pid_t m_command = 0;
    std::optional<CommandTerminal> m_terminal;
    TerminalRelay m_relay;
    Report m_report;
};

} // namespace

void supervise(const Channel& broker, Channel switchboard, const CallOrder& order) {
    // The guest's console is not for a command to open.
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        ::dup2(STDIN_FILENO, stream);
    const auto ran = CallSupervisor(broker, order).run(std::move(switchboard));
    if (!ran) broker.sendError(ran.error());
    ::_exit(ran ? 0 : 1);
}

} // namespace gatehouse::sandbox::gvisor
