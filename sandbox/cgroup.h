#pragma once

#include "sandbox/os/error.h"

#include <optional>
#include <vector>

namespace gatehouse::sandbox {

/// One folder of the cgroup v2 hierarchy.
class Cgroup {
public:
    /// The one that a process is in, if this machine has only version 2.
    static std::optional<Cgroup> of(pid_t process);

    /// Makes use of this process's own, if that is delegated and has no other process: moves into a leaf, and
    /// turns the controllers on below. Any other cgroup is left alone.
    static std::optional<Cgroup> takeOver();

    /// The one that a broker has taken over.
    static std::optional<Cgroup> takenOverBy(pid_t broker);

    const std::string& path() const { return m_path; }

    /// Those of memory, cpu, pids and io that its children have.
    std::vector<std::string> controllers() const;

    /// Gives its children each of those that it has itself. It may hold no process.
    void passControllersOn() const;

    Result<Cgroup> makeChild(std::string_view name) const;

    /// False while it has a process or a child.
    bool remove() const;

    Result<> write(std::string_view file, std::string_view text) const;
    std::string read(std::string_view file) const;

    /// From a file such as memory.events.
    std::int64_t count(std::string_view file, std::string_view key) const;

private:
    explicit Cgroup(std::string path) : m_path(std::move(path)) {}

    bool isDelegated() const;

    std::string m_path;
};

/// "MAJOR:MINOR" of the whole disk that holds a path, as io.max takes it.
std::optional<std::string> diskBehind(const std::string& path);

} // namespace gatehouse::sandbox
