#include "sandbox/worker/engine_supervisor.h"

#include "sandbox/worker/brake.h"
#include "sandbox/worker/children.h"
#include "sandbox/worker/hints.h"
#include "sandbox/worker/loopback.h"
#include "sandbox/worker/privileges.h"
#include "sandbox/worker/seccomp.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mount.h>
#include <sys/resource.h>

#include <csignal>

namespace gatehouse::sandbox {
namespace {

Result<> becomeBridge(const Channel& supervisor, const Channel& keeper, const Fd& lastWords) {
    TRY(dropCapabilities());
    sigset_t none;
    ::sigemptyset(&none);
    TRY(check(::sigprocmask(SIG_SETMASK, &none, nullptr), "unblock signals"));
    constexpr rlimit kNoCore{1, 1}; // as for a command
    ::setrlimit(RLIMIT_CORE, &kNoCore);
    const Fd listener = TRY(SeccompFilter(Filter::Engine).install());
    TRY(supervisor.send({}, {listener.get()}));

    TRY(check(::dup2(lastWords.get(), STDERR_FILENO), "set up the engine"));
    TRY(check(::dup2(keeper.fd(), STDIN_FILENO), "set up the engine"));
    TRY(check(::close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC), "close descriptors"));
    ::execve(kGuestProgram, ExecList(std::vector<std::string>{kGuestProgram, "bridge"}).get(),
             ExecList(Environment()).get());
    return systemError("start", kGuestProgram);
}

Result<> runEngine(const Channel& keeper, Channel forBridge, const Fd& lastWords) {
    TRY(check(::mount("proc", "/proc", "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, nullptr), "mount /proc"));
    TRY(raiseLoopback());
    TRY(becomeSupervisor());
    const Fd childEvents = TRY(watchChildren());
    Brake brake = TRY(Brake::create(Brake::Load::Engine));
    auto [fromBridge, toSupervisor] = TRY(Channel::makePair());
    const pid_t bridge = ::fork();
    TRY(check(bridge, "start the engine"));
    if (bridge == 0) {
        toSupervisor.sendError(becomeBridge(toSupervisor, forBridge, lastWords).error());
        ::_exit(1);
    }
    toSupervisor.close();
    forBridge.close();
    const Fd listener = std::move(TRY(fromBridge.receive()).descriptors.at(0));
    if (const auto started = fromBridge.receive(); !started && started.error().code != EPIPE)
        return Failure(started.error());
    TRY(keeper.send({}));

    pollfd watched[] = {{keeper.fd(), POLLIN, 0},
                        {listener.get(), POLLIN, 0},
                        {childEvents.get(), POLLIN, 0},
                        {brake.fd(), POLLIN, 0}};
    auto& [orders, notifications, children, restraints] = watched;
    while (!orders.revents) {
        const auto patience = static_cast<int>(brake.patience(std::chrono::milliseconds(-1)).count());
        TRY(check(TEMP_FAILURE_RETRY(::poll(watched, std::size(watched), patience)), "watch the engine"));
        brake.releaseIfDue();
        if (restraints.revents) brake.takeOrders(bridge);
        if (notifications.revents & POLLIN)
            answerEngine(listener);
        else if (notifications.revents)
            notifications.fd = -1;
        if (children.revents && reapChildren(childEvents, bridge).exitCode) break;
    }
    return {};
}

} // namespace

void superviseEngine(const Channel& keeper, Channel forBridge, const Fd& lastWords) {
    const auto ran = runEngine(keeper, std::move(forBridge), lastWords);
    if (!ran) keeper.sendError(ran.error());
    ::_exit(ran ? 0 : 1);
}

} // namespace gatehouse::sandbox
