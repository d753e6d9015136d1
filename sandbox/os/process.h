#pragma once

#include "sandbox/os/fd.h"

#include <chrono>
#include <map>
#include <optional>
#include <vector>

namespace gatehouse {

using Environment = std::map<std::string, std::string>;

Environment currentEnvironment();

/// Keeps strings alive as the null-terminated pointer list that exec takes.
class ExecList {
public:
    explicit ExecList(std::vector<std::string> words);
    explicit ExecList(const Environment& environment);
    ExecList(const ExecList&) = delete;
    char* const* get() const { return m_pointers.data(); }

private:
    std::vector<std::string> m_words;
    std::vector<char*> m_pointers;
};

struct Launch {
    std::vector<std::string> arguments; ///< The first is the program's full path.
    Environment environment;
    std::vector<int> descriptors; ///< Become 0, 1, 2, 3…; -1 and missing standard ones are /dev/null.
    std::string folder = "/";
    bool newSession = false;
};

/// A child process, held by a descriptor so that a reused id cannot be signalled by mistake.
/// Dropping it kills and reaps the child.
class Process {
public:
    /// The child inherits no other descriptor and no signal setting.
    static Result<Process> start(const Launch& launch);

    Process() = default;
    Process(Process&&) noexcept = default;
    Process& operator=(Process&& from) noexcept;
    ~Process();

    pid_t id() const { return m_id; }
    const Fd& handle() const { return m_handle; } ///< Readable once the child has ended.
    void signal(int number) const;

    /// The exit status as a shell gives it, or nothing if the child outlasts `patience`.
    std::optional<int> wait(std::chrono::milliseconds patience);

    /// Lets the child outlive this object.
    void detach() { m_handle.reset(); }

private:
    pid_t m_id = 0;
    Fd m_handle;
    std::optional<int> m_status;
};

struct Pipe {
    Fd reader;
    Fd writer;
};
Result<Pipe> makePipe();

/// Whether `fd` has something to read, or has closed, within `patience`.
bool waitReadable(int fd, std::chrono::milliseconds patience);

} // namespace gatehouse
