#include "sandbox/os/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

namespace gatehouse {
namespace {

std::vector<std::string> assignmentsOf(const Environment& environment) {
    std::vector<std::string> assignments;
    for (const auto& [name, value] : environment)
        assignments.push_back(fmt::format("{}={}", name, value));
    return assignments;
}

struct SpawnSettings {
    SpawnSettings() {
        ::posix_spawn_file_actions_init(&actions);
        ::posix_spawnattr_init(&attributes);
    }
    SpawnSettings(const SpawnSettings&) = delete;
    ~SpawnSettings() {
        ::posix_spawn_file_actions_destroy(&actions);
        ::posix_spawnattr_destroy(&attributes);
    }
    posix_spawn_file_actions_t actions{};
    posix_spawnattr_t attributes{};
};

} // namespace

Environment currentEnvironment() {
    Environment environment;
    for (char** entry = environ; *entry; ++entry) {
        const std::string_view assignment = *entry;
        if (const std::size_t equals = assignment.find('='); equals != std::string_view::npos)
            environment.emplace(assignment.substr(0, equals), assignment.substr(equals + 1));
    }
    return environment;
}

ExecList::ExecList(std::vector<std::string> words) : m_words(std::move(words)) {
    for (std::string& word : m_words)
        m_pointers.push_back(word.data());
    m_pointers.push_back(nullptr);
}

ExecList::ExecList(const Environment& environment) : ExecList(assignmentsOf(environment)) {}

Result<Process> Process::start(const Launch& launch) {
    SpawnSettings settings;
    const int count = std::max(3, static_cast<int>(launch.descriptors.size()));
    // Copies above the final numbers, so that placing one cannot overwrite the next.
    std::vector<Fd> copies;
    for (int place = 0; place < count; ++place) {
        const int source = place < std::ssize(launch.descriptors) ? launch.descriptors[place] : -1;
        if (source < 0) {
            ::posix_spawn_file_actions_addopen(&settings.actions, place, "/dev/null", O_RDWR, 0);
            continue;
        }
        copies.push_back(TRY(own(::fcntl(source, F_DUPFD_CLOEXEC, count), "copy a descriptor")));
        ::posix_spawn_file_actions_adddup2(&settings.actions, copies.back().get(), place);
    }
    ::posix_spawn_file_actions_addclosefrom_np(&settings.actions, count);
    ::posix_spawn_file_actions_addchdir_np(&settings.actions, launch.folder.c_str());

    sigset_t signals;
    ::sigemptyset(&signals);
    ::posix_spawnattr_setsigmask(&settings.attributes, &signals);
    ::sigfillset(&signals);
    ::posix_spawnattr_setsigdefault(&settings.attributes, &signals);
    const int flags =
        POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | (launch.newSession ? POSIX_SPAWN_SETSID : 0);
    ::posix_spawnattr_setflags(&settings.attributes, static_cast<short>(flags));

    const ExecList arguments(launch.arguments);
    const ExecList environment(launch.environment);
    Process child;
    errno = ::posix_spawn(&child.m_id, arguments.get()[0], &settings.actions, &settings.attributes,
                          arguments.get(), environment.get());
    if (errno != 0) return systemError("start", launch.arguments.front());
    auto handle = own(::syscall(SYS_pidfd_open, child.m_id, 0), "watch", launch.arguments.front());
    if (!handle) {
        ::kill(child.m_id, SIGKILL);
        ::waitpid(child.m_id, nullptr, 0);
        return Failure(handle.error());
    }
    child.m_handle = std::move(*handle);
    return child;
}

Process& Process::operator=(Process&& from) noexcept {
    std::swap(m_id, from.m_id);
    std::swap(m_handle, from.m_handle);
    std::swap(m_status, from.m_status);
    return *this;
}

Process::~Process() {
    if (!m_handle || m_status) return;
    signal(SIGKILL);
    wait(std::chrono::milliseconds(-1));
}

void Process::signal(int number) const {
    ::syscall(SYS_pidfd_send_signal, m_handle.get(), number, nullptr, 0);
}

std::optional<int> Process::wait(std::chrono::milliseconds patience) {
    if (m_status || !m_handle || !waitReadable(m_handle.get(), patience)) return m_status;
    siginfo_t end{};
    TEMP_FAILURE_RETRY(::waitid(P_PIDFD, static_cast<id_t>(m_handle.get()), &end, WEXITED));
    m_status = end.si_code == CLD_EXITED ? end.si_status : 128 + end.si_status;
    return m_status;
}

Result<Pipe> makePipe() {
    int ends[2];
    TRY(check(::pipe2(ends, O_CLOEXEC), "make a pipe"));
    return Pipe{Fd(ends[0]), Fd(ends[1])};
}

bool waitReadable(int fd, std::chrono::milliseconds patience) {
    pollfd readable{fd, POLLIN, 0};
    return TEMP_FAILURE_RETRY(::poll(&readable, 1, static_cast<int>(patience.count()))) > 0;
}

} // namespace gatehouse
