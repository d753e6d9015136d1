#include "sandbox/worker/confinement.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "sandbox/worker/landlock.h"
#include "sandbox/worker/privileges.h"

#include <sys/resource.h>
#include <sys/stat.h>

#include <algorithm>
#include <climits>
#include <csignal>
#include <ranges>

namespace gatehouse::sandbox {
namespace {

constexpr int kCannotRun = 126;
constexpr int kNotFound = 127;

/// The kernel counts a session's processes together: its launcher, this supervisor and a spare call too.
constexpr rlim_t kOwnProcesses = 4;
constexpr rlim_t kUsualOpenFiles = 1024;

Result<> lowerLimit(int resource, rlim_t soft, rlim_t hard) {
    rlimit limit{};
    TRY(check(::getrlimit(resource, &limit), "read a limit"));
    limit.rlim_max = std::min(limit.rlim_max, hard);
    limit.rlim_cur = std::min(limit.rlim_max, soft);
    return check(::setrlimit(resource, &limit), "set a limit");
}

Result<> confineSelf(const Confinement& confinement, const Channel& supervisor) {
    TRY(limitCommand(confinement.processLimit));
    TRY(applyLandlock(confinement.writable));
    const Fd listener = TRY(confinement.filter().install());
    return supervisor.send({}, {listener.get()});
}

/// As execvp searches, but with the sandbox's PATH, and without an exec for each miss.
std::string findProgram(const std::string& name, const Environment& environment) {
    const auto path = environment.find("PATH");
    if (name.contains('/') || path == environment.end()) return name;
    for (const auto folder : std::views::split(path->second, ':')) {
        std::string candidate =
            joinPath(folder.empty() ? "." : std::string_view(folder.begin(), folder.end()), name);
        struct stat status{};
        if (::stat(candidate.c_str(), &status) == 0 && S_ISREG(status.st_mode) &&
            ::access(candidate.c_str(), X_OK) == 0)
            return candidate;
    }
    return {};
}

/// What exec needs of an order.
struct Invocation {
    Invocation(Command ordered, const Environment& environment)
        : command(std::move(ordered)),
          arguments(command.arguments),
          variables(withDefaults(std::move(command.variables), environment)) {}

    static Environment withDefaults(Environment variables, const Environment& defaults) {
        variables.insert(defaults.begin(), defaults.end());
        return variables;
    }

    Command command;
    ExecList arguments;
    ExecList variables;
};

/// A forked process faults on each page that it first touches. A dry run pays for that before anyone waits.
void rehearse(const Environment& environment) {
    const std::string order = json::serialize(toJson(Command{{"/bin/bash", "-c", "--", "true"}, "/"}));
    if (const auto body = parseObject(order)) std::ignore = Invocation(readCommand(*body), environment);
}

[[noreturn]] void giveUp(const Channel& launch, const Failure& why, int exitCode) {
    launch.sendError(why.error());
    ::_exit(exitCode);
}

} // namespace

Confinement Confinement::of(ViewSpec spec) {
    Confinement confinement{.environment = std::move(spec.environment),
                            .processLimit = spec.processLimit,
                            .tracing = spec.tracing};
    for (const Mount& mount : spec.mounts)
        if (mount.isWritable()) confinement.writable.push_back(mount.path);
    return confinement;
}

void Confinement::becomeCommand(Channel supervisor, const Channel& launch) const {
    if (const auto confined = confineSelf(*this, supervisor); !confined)
        giveUp(supervisor, Failure(confined.error()), kCannotRun);
    if (tracing == Tracing::Off) supervisor.close();
    becomeOrderedCommand(launch, environment, tracing == Tracing::Off ? nullptr : &supervisor);
}

Result<> limitCommand(std::int64_t processLimit) {
    TRY(dropCapabilities());
    sigset_t none;
    ::sigemptyset(&none);
    TRY(check(::sigprocmask(SIG_SETMASK, &none, nullptr), "unblock signals"));

    const rlim_t processes = static_cast<rlim_t>(processLimit) + kOwnProcesses;
    TRY(lowerLimit(RLIMIT_NPROC, processes, processes));
    TRY(lowerLimit(RLIMIT_NOFILE, kUsualOpenFiles, RLIM_INFINITY));
    // One byte, not none: only that also stops the kernel piping a dump to a program outside.
    TRY(lowerLimit(RLIMIT_CORE, 1, 1));
    return check(::close_range(STDERR_FILENO + 1, INT_MAX, CLOSE_RANGE_CLOEXEC), "close descriptors");
}

void refuseCommand(const Channel& launch, const Error& why) {
    std::ignore = launch.receive();
    giveUp(launch, Failure(why), kCannotRun);
}

void becomeOrderedCommand(const Channel& launch, const Environment& environment, const Channel* tracer) {
    if (!waitReadable(launch.fd(), {})) rehearse(environment);
    const auto order = launch.receive();
    if (!order) ::_exit(kCannotRun);
    const auto [command, arguments, variables] = Invocation(readCommand(order->body), environment);
    if (::chdir(command.folder.c_str()) != 0)
        giveUp(launch, systemError("enter the folder", command.folder), kCannotRun);

    const std::string& name = command.arguments.at(0);
    const std::string program = findProgram(name, environment);
    if (tracer)
        std::ignore = tracer->send(
            {{"program",
              program.empty() || program.starts_with('/') ? program : joinPath(command.folder, program)}});
    ::execvpe(program.c_str(), arguments.get(), variables.get());
    if (errno == ENOENT) giveUp(launch, fail("{} was not found in the sandbox", name), kNotFound);
    giveUp(launch, systemError("run", name), kCannotRun);
}

} // namespace gatehouse::sandbox
