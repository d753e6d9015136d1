// Runs one command with no sandbox, for run_outside. To the broker it looks like a call's supervisor.

#include "sandbox/os/files.h"
#include "sandbox/worker/children.h"
#include "sandbox/worker/roles.h"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>

namespace gatehouse::sandbox {
namespace {

constexpr int kCouldNotStart = 126;

/// The broker has raised its own limit past what select() can take.
void restoreOpenFileLimit() {
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = std::min<rlim_t>(limit.rlim_cur, FD_SETSIZE);
    ::setrlimit(RLIMIT_NOFILE, &limit);
}

/// Nothing if it could not start, which the broker has then been told.
Result<std::optional<pid_t>> startOutside(const Channel& broker) {
    const Environment environment = textMapAt(TRY(broker.receive()).body, "environment");
    const Pipe input = TRY(makePipe());
    const Pipe output = TRY(makePipe());
    const Pipe errors = TRY(makePipe());
    auto [launchThere, launchHere] = TRY(Channel::makePair());
    const Channel noLine = TRY(Channel::makePair()).first;
    const Fd self = TRY(own(::syscall(SYS_pidfd_open, ::getpid(), 0), "name the worker"));
    TRY(broker.send({}, {launchThere.fd(), noLine.fd(), self.get(), input.writer.get(), output.reader.get(),
                         errors.reader.get()}));
    launchThere.close();

    const Command command = readCommand(TRY(launchHere.receive()).body);
    restoreOpenFileLimit();
    auto process =
        Process::start({.arguments = command.arguments,
                        .environment = environment,
                        .descriptors = {input.reader.get(), output.writer.get(), errors.writer.get()},
                        .folder = command.folder,
                        .newSession = true});
    if (!process) {
        launchHere.sendError(fail("{}, in {}", process.error().message, command.folder).error());
        return std::nullopt;
    }
    process->detach();
    return process->id();
}

Result<int> awaitExit(const Channel& broker, const Fd& childEvents, pid_t command) {
    pollfd watched[] = {{broker.fd(), POLLIN, 0}, {childEvents.get(), POLLIN, 0}};
    const auto& [orders, children] = watched;
    while (true) {
        TRY(check(TEMP_FAILURE_RETRY(::poll(watched, std::size(watched), -1)), "watch the command"));
        if (orders.revents) {
            const auto number = integerAt(TRY(broker.receive()).body, "signal").value_or(SIGKILL);
            // It may have become another user's, as sudo does.
            if (::kill(-command, static_cast<int>(number)) != 0 && number == SIGKILL) return 128 + SIGKILL;
        }
        if (const auto exitCode =
                children.revents ? reapChildren(childEvents, command).exitCode : std::nullopt)
            return *exitCode;
    }
}

/// Not every kernel lists a process's children, but each names a process's parent.
std::vector<pid_t> findChildren() {
    std::vector<pid_t> found;
    const auto proc = openFile("/proc", O_PATH);
    if (!proc) return found;
    const std::string parent = fmt::format("\nPPid:\t{}\n", ::getpid());
    for (const std::string& name : listFolder(*proc).value_or(std::vector<std::string>()))
        if (std::isdigit(name[0]) &&
            readFile(fmt::format("/proc/{}/status", name), 1 << 20).value_or("").contains(parent))
            found.push_back(std::stoi(name));
    return found;
}

/// A generation at a time: as each ends, its children become ours. A child's id cannot pass to another
/// process until we reap it.
void endDescendants() {
    while (::waitpid(-1, nullptr, WNOHANG) >= 0) {
        std::vector<pid_t> killed = findChildren();
        std::erase_if(killed, [](pid_t child) { return ::kill(child, SIGKILL) != 0; });
        if (killed.empty()) return;
        for (const pid_t child : killed)
            TEMP_FAILURE_RETRY(::waitpid(child, nullptr, 0));
    }
}

} // namespace

Result<> runOutside(const Channel& broker) {
    TRY(check(::prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt the command's orphans"));
    const Fd childEvents = TRY(watchChildren());
    const auto command = TRY(startOutside(broker));
    const Result<int> exitCode = command ? awaitExit(broker, childEvents, *command) : kCouldNotStart;
    endDescendants();
    Report report{.exitCode = TRY(exitCode)};
    addCost(report);
    return broker.send(toJson(report));
}

} // namespace gatehouse::sandbox
