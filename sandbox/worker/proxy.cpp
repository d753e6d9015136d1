#include "sandbox/worker/proxy.h"

#include "sandbox/launcher.h"
#include "sandbox/line.h"
#include "sandbox/os/files.h"
#include "sandbox/restraint.h"
#include "sandbox/worker/landlock.h"
#include "sandbox/worker/privileges.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>

#include <algorithm>
#include <csignal>

namespace gatehouse::sandbox {
namespace {

constexpr std::chrono::seconds kBootPatience(180);
constexpr std::chrono::seconds kEndPatience(2);

Failure guestIsLost(const GuestLine& guest) {
    waitReadable(guest.lease.get(), kEndPatience);
    std::string words(1024, '\0');
    words.resize(static_cast<std::size_t>(
        std::max(0L, ::pread(guest.lastWords.get(), words.data(), words.size(), 0))));
    return fail(
        "the sandbox's own kernel has ended ({}). What was written to the stage is kept, and the next "
        "call starts a new one",
        words.empty() ? "it gave no reason" : words);
}

/// Ends the engine, or every later call would wait as long.
Failure giveUpOn(const GuestLine& guest) {
    std::ignore = writeAll(guest.lease.get(), "silent");
    waitReadable(guest.lease.get(), kEndPatience);
    return fail("the sandbox's own kernel did not answer within {} s, and was ended. What was written to the "
                "stage is kept, and the next call starts a new one",
                kBootPatience.count());
}

bool isOfType(const Fd& end, mode_t type) {
    const auto status = statusOf(end);
    return status && (status->st_mode & S_IFMT) == type;
}

/// The broker sends a cap before the command.
json::object withFileSizeCap(const json::object& order) {
    const auto cap = takeFileSizeCap();
    if (!cap) return order;
    Command command = readCommand(order);
    command.arguments.insert(command.arguments.begin(),
                             {"/usr/bin/prlimit", fmt::format("--fsize={}", *cap), "--"});
    return toJson(command);
}

class Proxy {
public:
    Proxy(const Channel& broker, const GuestLine& guest) : m_broker(broker), m_guest(guest) {}

    /// As the supervisor does: see ReadyCall.
    Result<> getReady(const json::object& order) {
        ReadyCall call = TRY(orderCall(order));
        if (!std::ranges::all_of(std::array{&call.input, &call.output, &call.errors},
                                 [](const Fd* end) { return isOfType(*end, S_IFIFO); }) ||
            (call.terminal && !isOfType(call.terminal, S_IFSOCK)))
            return fail("the guest did not give the command's streams");
        for (const Channel* toGuest : {&call.control, &call.launch, &call.line})
            TRY(check(::fcntl(toGuest->fd(), F_SETFL, O_NONBLOCK), "set up the guest's channels"));

        auto [launchThere, launchHere] = TRY(Channel::makePair());
        auto [lineThere, lineHere] = TRY(Channel::makePair());
        const Fd self = TRY(own(::syscall(SYS_pidfd_open, 1, 0), "name the supervisor"));
        std::vector<int> ends{launchThere.fd(), lineThere.fd(),    self.get(),
                              call.input.get(), call.output.get(), call.errors.get()};
        if (call.terminal) ends.push_back(call.terminal.get());
        TRY(m_broker.send({}, ends));
        m_launch = std::move(launchHere);
        m_line = std::move(lineHere);
        m_call = std::move(call);
        m_call.input.reset();
        return {};
    }

    /// The report overtakes what is still on its way from the guest, so it waits for the rest.
    Result<> relay() {
        const auto patience = static_cast<int>(std::chrono::milliseconds(kEndPatience).count());
        while (!m_report || (!m_isKilled && hasMoreComing())) {
            pollfd watched[] = {{m_broker.fd(), POLLIN, 0},
                                {m_call.control.fd(), POLLIN, 0},
                                {m_launch.fd(), POLLIN, 0},
                                {m_call.launch.fd(), POLLIN, 0},
                                {m_line.fd(), POLLIN, 0},
                                {m_call.line.fd(), POLLIN, 0},
                                {m_call.output.get(), 0, 0},
                                {m_call.errors.get(), 0, 0},
                                {m_call.terminal.get(), POLLRDHUP, 0}};
            const auto& [orders, news, command, start, releases, attempts, output, errors, terminal] =
                watched;
            const int ready =
                TEMP_FAILURE_RETRY(::poll(watched, std::size(watched), m_report ? patience : -1));
            TRY(check(ready, "watch the guest"));
            if (ready == 0 && !hasUnreadOutput()) break;
            if (orders.revents) TRY(passOrder());
            if (news.revents) TRY(passNews());
            if (command.revents) passCommand();
            if (start.revents) passStart();
            if (releases.revents) passRelease();
            if (attempts.revents) passAttempt();
            if (output.revents) m_call.output.reset();
            if (errors.revents) m_call.errors.reset();
            if (terminal.revents) m_call.terminal.reset();
        }
        m_launch.close();
        return m_broker.send(toJson(*m_report));
    }

private:
    Result<ReadyCall> orderCall(const json::object& order) const {
        auto [control, theirs] = TRY(Channel::makePair());
        if (!m_guest.launcher.send(order, {theirs.fd()})) return guestIsLost(m_guest);
        theirs.close();
        pollfd watched[] = {{control.fd(), POLLIN, 0}, {m_broker.fd(), 0, 0}};
        const auto patience = static_cast<int>(std::chrono::milliseconds(kBootPatience).count());
        const int ready = TEMP_FAILURE_RETRY(::poll(watched, std::size(watched), patience));
        if (ready == 0) return giveUpOn(m_guest);
        if (!watched[0].revents) {
            // Our lease keeps the view. A later gVisor deadlocks if that goes while the guest mounts on it.
            waitReadable(control.fd(), kEndPatience);
            return fail("the call was given up");
        }
        auto call = ReadyCall::accept(std::move(control));
        if (!call && call.error().code == EPIPE) return guestIsLost(m_guest);
        return call;
    }

    bool hasMoreComing() const {
        return m_call.output || m_call.errors || m_call.terminal || m_call.launch.fd() >= 0 ||
               m_call.line.fd() >= 0;
    }

    bool hasUnreadOutput() const {
        return std::ranges::any_of(std::array{&m_call.output, &m_call.errors, &m_call.terminal},
                                   [](const Fd* end) {
                                       int unread = 0;
                                       return ::ioctl(end->get(), FIONREAD, &unread) == 0 && unread > 0;
                                   });
    }

    Result<> passOrder() {
        const Parcel order = TRY(m_broker.receive());
        m_isKilled = m_isKilled || integerAt(order.body, "signal") == SIGKILL;
        std::ignore = m_call.control.send(order.body);
        return {};
    }

    Result<> passNews() {
        const auto news = m_call.control.receive();
        if (!news) return news.error().code == EPIPE ? guestIsLost(m_guest) : Failure(news.error());
        if (const auto signal = integerAt(news->body, "stopped"))
            return m_broker.send({{"stopped", *signal}});
        m_report = readReport(news->body);
        // They would rest on the guest's word.
        m_report->programs.clear();
        m_report->refusedSystemCalls.clear();
        m_call.control.close();
        return {};
    }

    void passCommand() {
        if (const auto command = m_launch.receive();
            !command || !m_call.launch.send(withFileSizeCap(command->body)))
            m_launch.close();
    }

    void passStart() {
        const auto failure = m_call.launch.receive();
        if (!failure && failure.error().code != EPIPE) m_launch.sendError(failure.error());
        m_call.launch.close();
        m_launch.close();
    }

    void passRelease() {
        if (const auto release = receiveRelease(m_line))
            std::ignore = send(m_call.line, *release);
        else
            m_line.close();
    }

    void passAttempt() {
        const auto attempt = receiveAttempt(m_call.line);
        if (!attempt) return m_call.line.close();
        const bool isWhole =
            attempt->outlet == Outlet::Listener ||
            (isOfType(attempt->socket, S_IFSOCK) && ::fcntl(attempt->socket.get(), F_SETFL, O_NONBLOCK) == 0);
        if (isWhole) std::ignore = send(m_line, *attempt);
    }

    const Channel& m_broker;
    const GuestLine& m_guest;
    Channel m_launch;
    Channel m_line;
    ReadyCall m_call; ///< The guest's. Of its outputs, these copies only tell when all has arrived.
    std::optional<Report> m_report;
    bool m_isKilled = false;
};

Result<> runProxy(const Channel& broker, const Confinement& confinement, const GuestLine& guest,
                  const json::object& order) {
    TRY(becomeSupervisor());
    TRY(expectFileSizeCap());
    TRY(dropCapabilities());
    TRY(applyLandlock({}));
    TRY(confinement.filter().install());
    Proxy proxy(broker, guest);
    TRY(proxy.getReady(order));
    return proxy.relay();
}

} // namespace

void proxyCall(const Channel& broker, const Confinement& confinement, const GuestLine& guest,
               const json::object& order) {
    const auto ran = runProxy(broker, confinement, guest, order);
    if (!ran) broker.sendError(ran.error());
    ::_exit(ran ? 0 : 1);
}

} // namespace gatehouse::sandbox
