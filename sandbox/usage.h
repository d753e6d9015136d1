#pragma once

#include "sandbox/os/fd.h"

#include <chrono>
#include <map>
#include <optional>
#include <set>
#include <vector>

// What processes take, as /proc tells it. Any of them may end while it is read, and then counts as nothing.
namespace gatehouse::sandbox {

struct ProcessFacts {
    pid_t id = 0;
    pid_t parent = 0;
    char state = 0;
    std::int64_t threads = 0;
    std::chrono::milliseconds cpu{}; ///< With that of the children which it has reaped.
    std::int64_t resident = 0;       ///< Bytes, with all that it shares.
};

std::optional<ProcessFacts> readProcess(pid_t id);

/// Not positive once the process has ended.
pid_t idBehind(int pidfd);

struct ProcessTree {
    std::vector<ProcessFacts> members; ///< Parents first. The root is a supervisor, and is left out.
    std::chrono::milliseconds cpu{};   ///< With the root's, which has that of the ended orphans.
    std::int64_t threads = 0;
    std::int64_t resident = 0;
};

/// Not every kernel lists a process's children, so this reads every process that it has not yet ruled out.
class ProcessTable {
public:
    std::map<pid_t, ProcessTree> readTrees(const std::set<pid_t>& roots);

private:
    std::set<pid_t> m_roots;
    std::set<pid_t> m_strangers; ///< Below none of those roots.
    std::chrono::steady_clock::time_point m_readAll;
};

/// The bytes that only ending it would free: a shared page counts once, and one of a file on disk not at all.
/// The kernel walks every page for this.
std::int64_t heldMemory(const ProcessTree& tree);

struct Traffic {
    std::int64_t readFromDisk = 0;
    std::int64_t writtenToDisk = 0;
    std::int64_t writtenAnywhere = 0; ///< To files in memory and to pipes too.
};

/// With that of the children which its members have reaped.
Traffic trafficOf(const ProcessTree& tree);

/// The bytes in each open file that has no name, by device and inode.
using NamelessFiles = std::map<std::pair<dev_t, ino_t>, std::int64_t>;
void addNamelessFiles(pid_t process, NamelessFiles& files);

/// What an engine's processes hold.
struct GuestMemory {
    std::int64_t lent = 0; ///< To its guest. That is in memory files, and need not be mapped anywhere.
    std::int64_t own = 0;  ///< Anonymous pages, as for gVisor's kernel or QEMU's translated code.
    std::vector<std::string> files; ///< Under /proc: those memory files.
};

/// `files` are those of an earlier reading, if there was one.
GuestMemory guestMemoryOf(const ProcessTree& engine, std::vector<std::string> files = {});

/// It takes one system call for each.
std::int64_t bytesInFiles(const std::vector<std::string>& files);

/// The device that memory files are on.
dev_t memoryFileDevice();

/// The number after `key`, in text with one key on each line.
std::optional<std::int64_t> numberAfter(std::string_view text, std::string_view key, int base = 10);

} // namespace gatehouse::sandbox
