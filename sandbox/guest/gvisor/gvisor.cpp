#include "sandbox/guest/guest.h"
#include "sandbox/guest/gvisor/supervisor.h"
#include "sandbox/guest/gvisor/switchboard.h"
#include "sandbox/os/datagram.h"
#include "sandbox/os/files.h"
#include "sandbox/worker/children.h"
#include "sandbox/worker/loopback.h"
#include "sandbox/worker/privileges.h"

#include <poll.h>
#include <sched.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <csignal>

namespace gatehouse::sandbox::gvisor {
namespace {

/// Forks a supervisor for each call in one view, and takes down its root when it has ended.
class ViewLauncher {
public:
    ViewLauncher(const EngineSpec& engine, const GuestView& view, Channel switchboard)
        : m_engine(engine), m_view(view), m_switchboard(std::move(switchboard)) {}

    Result<> serve(const Channel& orders) {
        const std::vector<Fd> held = holdCommonFiles(m_view); // NOLINT(*-unused-*): only to be open
        const Fd childEvents = TRY(watchChildren());
        pollfd watched[] = {{orders.fd(), POLLIN, 0}, {childEvents.get(), POLLIN, 0}};
        auto& [asked, children] = watched;
        while (asked.fd >= 0 || !m_roots.empty()) {
            TRY(check(TEMP_FAILURE_RETRY(::poll(watched, std::size(watched), -1)), "wait for a call"));
            if (children.revents) clearUp(childEvents);
            if (!asked.revents) continue;
            auto order = orders.receive();
            if (!order && order.error().code == EPIPE) asked.fd = -1;
            if (order && !order->descriptors.empty())
                answer(Channel(std::move(order->descriptors.front())), order->body);
        }
        return {};
    }

private:
    void answer(const Channel& asker, const json::object& order) {
        if (const auto port = integerAt(order, "connect"))
            return lendConnection(asker, static_cast<Port>(*port));
        const CallRoot root(fmt::format("{}-{}", m_view.name, ++m_calls));
        const auto child = forkInto(CLONE_NEWPID | CLONE_NEWIPC);
        if (!child) return asker.sendError(child.error());
        if (*child != 0) return void(m_roots.emplace(*child, root));
        closeAllBut({asker.fd(), m_switchboard.fd()});
        supervise(asker, std::move(m_switchboard), {m_engine, m_view, root, terminalIn(order)});
    }

    void clearUp(const Fd& childEvents) {
        signalfd_siginfo event;
        std::ignore = ::read(childEvents.get(), &event, sizeof event);
        for (pid_t child = 0; (child = ::waitpid(-1, nullptr, WNOHANG)) > 0;)
            if (const auto ended = m_roots.extract(child)) ended.mapped().remove();
    }

    const EngineSpec& m_engine;
    const GuestView& m_view;
    Channel m_switchboard;
    std::map<pid_t, CallRoot> m_roots; ///< By their supervisors.
    std::int64_t m_calls = 0;
};

class GvisorKernel : public GuestKernel {
public:
    Result<Fd> setUp(const EngineSpec& spec) override {
        m_engine = spec;
        ::umask(022);
        std::signal(SIGPIPE, SIG_IGN);
        // The effective id stays, and with it the capabilities.
        TRY(check(::setresuid(kGuestsOwnId, 0, kGuestsOwnId), "set the guest's user"));
        TRY(prepareGuestFiles());
        m_switchboard = TRY(startSwitchboard());

        Fd names = TRY(own(::socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), "make a socket"));
        const SocketName name = Address::parse("127.0.0.1").value_or(Address()).at(kNamePort);
        TRY(check(::bind(names.get(), name.get(), name.size), "start the guest's name service"));
        return names;
    }

    Result<> serveView(const GuestView& view, const Channel& orders) override {
        const auto served = ViewLauncher(m_engine, view, std::move(m_switchboard)).serve(orders);
        flushClosedFiles();
        return served;
    }

private:
    EngineSpec m_engine;
    Channel m_switchboard;
};

} // namespace
} // namespace gatehouse::sandbox::gvisor

namespace gatehouse::sandbox {

Result<> runInGvisor() {
    Fd link = TRY(own(::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), "take the guest's link"));
    TRY(check(::dup2(TRY(openFile("/dev/null", O_RDWR)).get(), STDIN_FILENO), "take the guest's link"));
    gvisor::GvisorKernel kernel;
    return serveGuest(kernel, std::move(link));
}

} // namespace gatehouse::sandbox
