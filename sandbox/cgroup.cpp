#include "sandbox/cgroup.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "sandbox/usage.h"

#include <linux/magic.h>
#include <sys/sysmacros.h>
#include <sys/vfs.h>
#include <sys/xattr.h>

#include <algorithm>

namespace gatehouse::sandbox {
namespace {

constexpr const char* kHierarchy = "/sys/fs/cgroup";
constexpr const char* kBrokersLeaf = "gatehouse-itself";
constexpr const char* kControllers[] = {"memory", "cpu", "pids", "io"};
constexpr std::size_t kLongestCgroupFile = 64 * 1024;

std::string firstLineOf(const std::string& path) {
    const std::string text = readFile(path, kLongestCgroupFile).value_or("");
    return text.substr(0, text.find('\n'));
}

} // namespace

std::optional<Cgroup> Cgroup::of(pid_t process) {
    constexpr std::string_view kUnified = "0::";
    struct statfs system{};
    if (::statfs(kHierarchy, &system) != 0 || system.f_type != CGROUP2_SUPER_MAGIC) return std::nullopt;
    const std::string line = firstLineOf(fmt::format("/proc/{}/cgroup", process));
    if (!line.starts_with(kUnified) || line.contains("/..")) return std::nullopt;
    return Cgroup(kHierarchy + line.substr(kUnified.size()));
}

/// All of a user's cgroups are writable, so that alone says nothing. An older systemd marks only those that
/// the system's manager delegates; one that is named for Gatehouse was made for it.
bool Cgroup::isDelegated() const {
    const auto isMarked = [this](const char* name) {
        char mark = 0;
        return ::getxattr(m_path.c_str(), name, &mark, 1) == 1 && mark == '1';
    };
    if (::access(joinPath(m_path, "cgroup.subtree_control").c_str(), W_OK) != 0) return false;
    return isMarked("user.delegate") || isMarked("trusted.delegate") ||
           m_path.ends_with("/gatehouse.service") || m_path.ends_with("/gatehouse.scope");
}

std::optional<Cgroup> Cgroup::takeOver() {
    const pid_t self = ::getpid();
    auto own = of(self);
    if (!own || !own->isDelegated() || own->read("cgroup.procs") != fmt::format("{}\n", self) ||
        own->read("cgroup.controllers").size() <= 1)
        return std::nullopt;
    const auto leaf = own->makeChild(kBrokersLeaf);
    if (!leaf || !leaf->write("cgroup.procs", std::to_string(self))) return std::nullopt;
    own->passControllersOn();
    return own;
}

std::optional<Cgroup> Cgroup::takenOverBy(pid_t broker) {
    const auto leaf = of(broker);
    if (!leaf || baseName(leaf->m_path) != kBrokersLeaf) return std::nullopt;
    return Cgroup(parentOf(leaf->m_path));
}

std::vector<std::string> Cgroup::controllers() const {
    const std::string enabled = fmt::format(" {} ", firstLineOf(joinPath(m_path, "cgroup.subtree_control")));
    std::vector<std::string> found;
    std::ranges::copy_if(kControllers, std::back_inserter(found),
                         [&](const char* name) { return enabled.contains(fmt::format(" {} ", name)); });
    return found;
}

void Cgroup::passControllersOn() const {
    for (const char* name : kControllers)
        std::ignore = write("cgroup.subtree_control", fmt::format("+{}", name));
}

Result<Cgroup> Cgroup::makeChild(std::string_view name) const {
    std::string child = joinPath(m_path, name);
    if (::mkdir(child.c_str(), S_IRWXU) != 0 && errno != EEXIST) return systemError("make the cgroup", child);
    return Cgroup(std::move(child));
}

bool Cgroup::remove() const {
    return ::rmdir(m_path.c_str()) == 0 || errno == ENOENT;
}

Result<> Cgroup::write(std::string_view file, std::string_view text) const {
    return writeAll(TRY(openFile(joinPath(m_path, file), O_WRONLY)).get(), text);
}

std::string Cgroup::read(std::string_view file) const {
    return readFile(joinPath(m_path, file), kLongestCgroupFile).value_or("");
}

std::int64_t Cgroup::count(std::string_view file, std::string_view key) const {
    return numberAfter(read(file), key).value_or(0);
}

std::optional<std::string> diskBehind(const std::string& path) {
    struct stat file{};
    if (::stat(path.c_str(), &file) != 0) return std::nullopt;
    const std::string device = fmt::format("/sys/dev/block/{}:{}", major(file.st_dev), minor(file.st_dev));
    const bool isPartition = ::access((device + "/partition").c_str(), F_OK) == 0;
    std::string numbers = firstLineOf(device + (isPartition ? "/../dev" : "/dev"));
    if (numbers.empty()) return std::nullopt;
    return numbers;
}

} // namespace gatehouse::sandbox
