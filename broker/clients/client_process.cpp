#include "broker/clients/client_process.h"

#include "sandbox/os/files.h"

#include <sys/syscall.h>

#include <cstdlib>

namespace gatehouse::clients {
namespace {

constexpr std::size_t kLongestProcFile = 16 * 1024;

struct ProcessStatus {
    std::string name;
    std::int64_t parent = 0;
    std::string started; ///< In clock ticks since boot.
};

/// As proc(5) lays out /proc/PID/stat.
ProcessStatus statusOfProcess(std::int64_t id) {
    const std::string line = readFile(fmt::format("/proc/{}/stat", id), kLongestProcFile).value_or("");
    const std::size_t nameEnd = line.rfind(')');
    if (nameEnd == line.npos) return {};
    std::vector<std::string> fields(1);
    for (const char letter : std::string_view(line).substr(nameEnd))
        letter == ' ' ? void(fields.emplace_back()) : fields.back().push_back(letter);
    constexpr std::size_t kParent = 2;
    constexpr std::size_t kStarted = 20;
    if (fields.size() <= kStarted) return {};
    return {line.substr(0, nameEnd), std::strtoll(fields[kParent].c_str(), nullptr, 10), fields[kStarted]};
}

bool runsHookLine(std::int64_t id, const ProcessStatus& status) {
    return status.name.ends_with("sh") &&
           readFile(fmt::format("/proc/{}/cmdline", id), kLongestProcFile).value_or("").contains(" hook ");
}

} // namespace

json::object describeClientProcess() {
    std::int64_t id = ::getppid();
    ProcessStatus status = statusOfProcess(id);
    while (runsHookLine(id, status)) {
        id = status.parent;
        status = statusOfProcess(id);
    }
    return {{"pid", id}, {"started", status.started}};
}

Fd openClientProcess(const json::object& described) {
    const std::int64_t id = integerAt(described, "pid").value_or(0);
    Fd process(static_cast<int>(::syscall(SYS_pidfd_open, static_cast<pid_t>(id), 0)));
    if (statusOfProcess(id).started != textAt(described, "started")) process.reset();
    return process;
}

} // namespace gatehouse::clients
