#include "sandbox/worker/brake.h"

#include "sandbox/os/files.h"
#include "sandbox/os/numbers.h"
#include "sandbox/restraint.h"
#include "sandbox/usage.h"

#include <sys/resource.h>
#include <sys/signalfd.h>

#include <algorithm>
#include <csignal>
#include <ranges>
#include <thread>

namespace gatehouse::sandbox {
namespace {

using BrakeClock = std::chrono::steady_clock;

bool isStopped(const ProcessFacts& process) {
    return process.state == 'T' || process.state == 't';
}

/// One that waits for a disk, for us or for a vfork() stops when that is over.
void awaitStop(pid_t id, BrakeClock::time_point deadline) {
    constexpr std::chrono::microseconds kLookEvery(100);
    while (BrakeClock::now() < deadline && readProcess(id).value_or(ProcessFacts()).state == 'R')
        std::this_thread::sleep_for(kLookEvery);
}

std::string statusTextOf(pid_t id) {
    return readFile(fmt::format("/proc/{}/status", id), 1 << 20).value_or("");
}

bool awaitsCtrlZ(pid_t id) {
    return (numberAfter(statusTextOf(id), "ShdPnd:", 16).value_or(0) & (1 << (SIGTSTP - 1))) != 0;
}

/// Each waits for its tracer, which drops the signal and lets it go on once it runs again itself.
void haltTracedThreads(pid_t process) {
    const auto threads = openFile(fmt::format("/proc/{}/task", process), O_PATH);
    if (!threads) return;
    for (const std::string& name : listFolder(*threads).value_or(std::vector<std::string>()))
        if (const pid_t thread = parseNumber<pid_t>(name).value_or(0);
            readProcess(thread).value_or(ProcessFacts()).state == 'R')
            ::tgkill(process, thread, SIGSTOP);
}

bool isTraced(pid_t id) {
    return numberAfter(statusTextOf(id), "TracerPid:") > 0;
}

} // namespace

Result<Brake> Brake::create(Load load) {
    sigset_t orders;
    ::sigemptyset(&orders);
    ::sigaddset(&orders, pauseSignal());
    ::sigaddset(&orders, fileSizeSignal());
    TRY(check(::sigprocmask(SIG_BLOCK, &orders, nullptr), "block the signals of quotas"));
    Brake brake;
    brake.m_load = load;
    brake.m_orders = TRY(own(::signalfd(-1, &orders, SFD_CLOEXEC | SFD_NONBLOCK), "listen for quotas"));
    return brake;
}

void Brake::takeOrders(pid_t command) {
    constexpr int kRounds = 4; // a process may fork just before it stops
    signalfd_siginfo order{};
    if (::read(fd(), &order, sizeof order) <= 0 || order.ssi_int < 0) return;
    if (static_cast<int>(order.ssi_signo) == fileSizeSignal()) {
        const rlimit size{static_cast<rlim_t>(order.ssi_int), static_cast<rlim_t>(order.ssi_int)};
        ::prlimit(command, RLIMIT_FSIZE, &size, nullptr);
        return;
    }
    const auto until = BrakeClock::now() + std::chrono::milliseconds(order.ssi_int);
    m_until = std::max(m_until.value_or(until), until);
    for (int round = 0; round < kRounds && stopRunning(); ++round) {
    }
}

bool Brake::stopRunning() {
    const auto deadline = BrakeClock::now() + std::chrono::milliseconds(50);
    const std::vector<ProcessFacts> members = ProcessTable().readTrees({1})[1].members;
    const std::size_t before = m_held.size();
    for (const ProcessFacts& process : members) {
        if (m_load == Load::Engine) {
            if (isTraced(process.id)) {
                haltTracedThreads(process.id);
                continue;
            }
            // A new one stops itself to be attached to, and must not be continued.
            if (isStopped(readProcess(process.id).value_or(process))) continue;
        }
        if (isStopped(process) || ::kill(process.id, SIGSTOP) != 0) continue;
        if (!holds(process.id)) m_held.push_back(process.id);
        if (std::ranges::count(members, process.id, &ProcessFacts::parent) > 0)
            awaitStop(process.id, deadline);
    }
    return m_held.size() > before;
}

std::chrono::milliseconds Brake::patience(std::chrono::milliseconds longest) const {
    if (!m_until) return longest;
    return std::max(std::chrono::ceil<std::chrono::milliseconds>(*m_until - BrakeClock::now()), {});
}

void Brake::releaseIfDue() {
    if (m_until && BrakeClock::now() >= *m_until) release();
}

void Brake::release() {
    for (const pid_t id : m_held | std::views::reverse) {
        const bool suspends = awaitsCtrlZ(id); // SIGCONT would drop it
        ::kill(id, SIGCONT);
        if (suspends) ::kill(id, SIGTSTP);
    }
    m_held.clear();
    m_until.reset();
}

bool Brake::holds(pid_t process) const {
    return std::ranges::count(m_held, process) > 0;
}

} // namespace gatehouse::sandbox
