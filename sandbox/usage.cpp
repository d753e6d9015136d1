#include "sandbox/usage.h"

#include "sandbox/os/files.h"
#include "sandbox/os/numbers.h"

#include <linux/kcmp.h>
#include <sys/mman.h>
#include <sys/syscall.h>

#include <algorithm>
#include <ranges>

namespace gatehouse::sandbox {
namespace {

std::string readOfProcess(pid_t id, std::string_view name) {
    constexpr std::size_t kLongestProcFile = 4096;
    return readFile(fmt::format("/proc/{}/{}", id, name), kLongestProcFile).value_or("");
}

std::vector<std::string> entriesOf(const Result<Fd>& folder) {
    return folder ? listFolder(*folder).value_or(std::vector<std::string>()) : std::vector<std::string>();
}

/// As after vfork(), until the exec.
bool borrowsParentsMemory(const ProcessFacts& process) {
    return ::syscall(SYS_kcmp, process.id, process.parent, KCMP_VM, 0, 0) == 0;
}

std::vector<std::string> largeMemoryFilesOf(const ProcessTree& tree) {
    constexpr off_t kLarge = 1 << 20;
    std::set<ino_t> seen;
    std::vector<std::string> files;
    for (const ProcessFacts& process : tree.members) {
        if (process.state == 't') continue; // gVisor's many stubs have its kernel's descriptors
        const std::string folder = fmt::format("/proc/{}/fd", process.id);
        const auto descriptors = openFile(folder, O_PATH);
        for (const std::string& name : entriesOf(descriptors)) {
            struct stat file{};
            if (::fstatat(descriptors->get(), name.c_str(), &file, 0) == 0 &&
                file.st_dev == memoryFileDevice() && file.st_size >= kLarge &&
                seen.insert(file.st_ino).second)
                files.push_back(fmt::format("{}/{}", folder, name));
        }
    }
    return files;
}

} // namespace

std::optional<std::int64_t> numberAfter(std::string_view text, std::string_view key, int base) {
    for (const auto part : std::views::split(text, '\n')) {
        std::string_view line(part.begin(), part.end());
        if (!line.starts_with(key)) continue;
        const std::size_t start = line.find_first_not_of(" \t", key.size());
        if (start == key.size() || start == std::string_view::npos) continue;
        line.remove_prefix(start);
        const auto number = parseNumber<std::uint64_t>(line.substr(0, line.find(' ')), base);
        if (number) return static_cast<std::int64_t>(*number);
    }
    return std::nullopt;
}

std::optional<ProcessFacts> readProcess(pid_t id) {
    const std::string stat = readOfProcess(id, "stat");
    // A program chooses its own name, parentheses and all. After it come the state, and then numbers.
    const std::size_t nameEnd = stat.rfind(") ");
    if (nameEnd == std::string::npos) return std::nullopt;
    enum Field { State = 3, Parent, FirstTime = 14, LastTime = 17, Threads = 20, Resident = 24 }; // proc(5)
    ProcessFacts facts{.id = id, .state = stat[nameEnd + 2]};
    std::int64_t ticks = 0;
    int field = State;
    for (const auto word : std::views::split(std::string_view(stat).substr(nameEnd + 2), ' ')) {
        const auto value = parseNumber<std::int64_t>({word.begin(), word.end()}).value_or(0);
        if (field == Parent) facts.parent = static_cast<pid_t>(value);
        if (field >= FirstTime && field <= LastTime) ticks += value;
        if (field == Threads) facts.threads = value;
        if (field == Resident) facts.resident = value * ::sysconf(_SC_PAGESIZE);
        if (++field > Resident) break;
    }
    facts.cpu = std::chrono::milliseconds(ticks * 1000 / ::sysconf(_SC_CLK_TCK));
    return facts;
}

pid_t idBehind(int pidfd) {
    const std::string facts = readOfProcess(::getpid(), fmt::format("fdinfo/{}", pidfd));
    return static_cast<pid_t>(numberAfter(facts, "Pid:").value_or(0));
}

std::map<pid_t, ProcessTree> ProcessTable::readTrees(const std::set<pid_t>& roots) {
    constexpr std::chrono::seconds kUntilIdsAreReused(2);
    const auto now = std::chrono::steady_clock::now();
    if (!std::ranges::includes(m_roots, roots) || now - m_readAll > kUntilIdsAreReused) {
        m_strangers.clear();
        m_readAll = now;
    }
    m_roots = roots;

    std::map<pid_t, ProcessTree> trees;
    std::multimap<pid_t, ProcessFacts> byParent;
    for (const std::string& name : entriesOf(openFile("/proc", O_PATH))) {
        const auto id = parseNumber<pid_t>(name);
        const auto facts = id && !m_strangers.contains(*id) ? readProcess(*id) : std::nullopt;
        if (facts && roots.contains(*id))
            trees[*id].cpu = facts->cpu;
        else if (facts)
            byParent.emplace(facts->parent, *facts);
    }
    for (auto& [root, tree] : trees) {
        const auto takeChildren = [&byParent](pid_t parent, ProcessTree& into) {
            while (const auto child = byParent.extract(parent)) {
                const ProcessFacts& facts = into.members.emplace_back(child.mapped());
                into.cpu += facts.cpu;
                into.threads += facts.threads;
                into.resident += facts.resident;
            }
        };
        takeChildren(root, tree);
        for (std::size_t next = 0; next < tree.members.size(); ++next)
            takeChildren(tree.members[next].id, tree);
    }
    // One whose parent ended during the reading may be ours, so it takes a parent that is ruled out.
    for (const auto& [parent, facts] : byParent)
        if (parent == 0 || m_strangers.contains(parent)) m_strangers.insert(facts.id);
    return trees;
}

std::int64_t heldMemory(const ProcessTree& tree) {
    std::int64_t bytes = 0;
    for (const ProcessFacts& process : tree.members) {
        if (borrowsParentsMemory(process)) continue;
        const std::string pages = readOfProcess(process.id, "smaps_rollup");
        if (pages.empty()) bytes += readProcess(process.id).value_or(ProcessFacts()).resident;
        for (const char* kind : {"Pss_Anon:", "Pss_Shmem:", "SwapPss:"})
            bytes += numberAfter(pages, kind).value_or(0) * 1024;
    }
    return bytes;
}

Traffic trafficOf(const ProcessTree& tree) {
    Traffic traffic;
    for (const ProcessFacts& process : tree.members) {
        const std::string counts = readOfProcess(process.id, "io");
        traffic.readFromDisk += numberAfter(counts, "read_bytes:").value_or(0);
        traffic.writtenToDisk += numberAfter(counts, "write_bytes:").value_or(0);
        traffic.writtenAnywhere += numberAfter(counts, "wchar:").value_or(0);
    }
    return traffic;
}

void addNamelessFiles(pid_t process, NamelessFiles& files) {
    const auto descriptors = openFile(fmt::format("/proc/{}/fd", process), O_PATH);
    for (const std::string& name : entriesOf(descriptors)) {
        struct stat file{};
        if (::fstatat(descriptors->get(), name.c_str(), &file, 0) == 0 && S_ISREG(file.st_mode) &&
            file.st_nlink == 0)
            files[{file.st_dev, file.st_ino}] = file.st_blocks * S_BLKSIZE;
    }
}

GuestMemory guestMemoryOf(const ProcessTree& engine, std::vector<std::string> files) {
    GuestMemory memory{.files = files.empty() ? largeMemoryFilesOf(engine) : std::move(files)};
    for (const ProcessFacts& process : engine.members) {
        const std::string status = readOfProcess(process.id, "status");
        for (const char* kind : {"RssAnon:", "VmSwap:"})
            memory.own += numberAfter(status, kind).value_or(0) * 1024;
    }
    memory.lent = memory.files.empty() ? std::max(heldMemory(engine), memory.own) - memory.own
                                       : bytesInFiles(memory.files);
    return memory;
}

std::int64_t bytesInFiles(const std::vector<std::string>& files) {
    std::int64_t bytes = 0;
    for (const std::string& path : files)
        if (struct stat file{}; ::stat(path.c_str(), &file) == 0) bytes += file.st_blocks * S_BLKSIZE;
    return bytes;
}

dev_t memoryFileDevice() {
    static const dev_t kDevice = [] {
        const auto status = statusOf(Fd(::memfd_create("sample", MFD_CLOEXEC)));
        return status ? status->st_dev : 0;
    }();
    return kDevice;
}

} // namespace gatehouse::sandbox
