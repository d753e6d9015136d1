#pragma once

#include "sandbox/os/files.h"
#include "tests/support/suite.h"

#include <sys/syscall.h>

#include <charconv>
#include <map>

namespace gatehouse::test {

/// A process below one that the test started.
struct Descendant {
    pid_t id = 0;
    std::string program; ///< The last part of its first argument.
    Fd handle;           ///< Readable once it has ended.
};

/// A file of /proc/ID, or nothing if the process has gone.
inline std::string aboutProcess(pid_t id, std::string_view file) {
    return readFile(fmt::format("/proc/{}/{}", id, file), std::string::npos).value_or("");
}

/// The number after `label` in such a file, or 0.
inline std::int64_t numberAfter(std::string_view label, const std::string& text) {
    const std::size_t at = text.find(label);
    return at == std::string::npos ? 0 : std::strtoll(text.c_str() + at + label.size(), nullptr, 10);
}

/// Parents come before their children.
inline std::vector<Descendant> descendantsOf(pid_t ancestor) {
    std::multimap<std::int64_t, pid_t> children;
    for (const std::string& name : must(listFolder(must(openFile("/proc", O_PATH)))))
        if (pid_t id = 0; std::from_chars(name.data(), name.data() + name.size(), id).ec == std::errc())
            children.emplace(numberAfter("\nPPid:", aboutProcess(id, "status")), id);

    std::vector<Descendant> found;
    const auto addChildrenOf = [&](pid_t parent) {
        for (auto [child, end] = children.equal_range(parent); child != end; ++child) {
            const std::string arguments = aboutProcess(child->second, "cmdline");
            const std::string first = arguments.substr(0, arguments.find('\0'));
            if (Fd handle{static_cast<int>(::syscall(SYS_pidfd_open, child->second, 0))})
                found.push_back({child->second, first.substr(first.rfind('/') + 1), std::move(handle)});
        }
    };
    addChildrenOf(ancestor);
    for (std::size_t next = 0; next != found.size();)
        addChildrenOf(found[next++].id);
    return found;
}

/// The same, without the keepers of stages, which linger for a session that may follow.
inline std::vector<Descendant> sessionProcessesOf(pid_t broker) {
    std::vector<Descendant> found = descendantsOf(broker);
    std::erase_if(found, [](const Descendant& process) {
        return process.program == "gatehouse-worker" &&
               aboutProcess(process.id, "cmdline").contains("keeper");
    });
    return found;
}

} // namespace gatehouse::test
