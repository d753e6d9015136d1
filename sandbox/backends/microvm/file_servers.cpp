#include "sandbox/backends/microvm/file_servers.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

namespace gatehouse::sandbox::microvm {
namespace {

constexpr const char* kSharedRoot = "/tmp/root";

Result<> enterServersNamespaces(const EngineSpec& spec) {
    const std::pair<const char*, std::string> settings[] = {
        {"/proc/self/setgroups", "deny"},
        {"/proc/self/uid_map", fmt::format("{} {} 1", spec.user, ::geteuid())},
        {"/proc/self/gid_map", fmt::format("{} {} 1", spec.group, ::getegid())}};
    TRY(check(::unshare(CLONE_NEWUSER | CLONE_NEWNS), "create namespaces for the file servers"));
    for (const auto& [path, text] : settings)
        TRY(writeAll(TRY(openFile(path, O_WRONLY)).get(), text));
    return {};
}

/// The engine's root without what is the engine's own: through /proc a guest could write to QEMU's memory.
Result<> composeSharedRoot() {
    TRY(check(::mount("gatehouse", "/tmp", "tmpfs", MS_NOSUID | MS_NODEV, "size=1m"), "mount a tmpfs"));
    TRY(makePrivateFolders(kSharedRoot));
    TRY(check(::mount("/", kSharedRoot, nullptr, MS_BIND | MS_REC, nullptr), "share the engine's root"));
    for (const char* own : {"proc", "dev", "tmp"})
        TRY(check(::mount("gatehouse", joinPath(kSharedRoot, own).c_str(), "tmpfs", MS_RDONLY, nullptr),
                  "cover the engine's", own));
    return {};
}

/// Keeps only these, for this process and the programs that it starts.
Result<> passOnCapabilities(std::initializer_list<int> capabilities) {
    std::uint32_t mask = 0;
    for (const int capability : capabilities)
        mask |= CAP_TO_MASK(capability);
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    __user_cap_data_struct kept[_LINUX_CAPABILITY_U32S_3]{{mask, mask, mask}};
    TRY(check(::syscall(SYS_capset, &header, kept), "drop capabilities"));
    for (const int capability : capabilities)
        TRY(check(::prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, capability, 0, 0), "pass on a capability"));
    return {};
}

} // namespace

Result<> pretendToDropGroups() {
    sock_filter steps[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                           BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_setgroups, 0, 1),
                           BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO), // with no error
                           BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
    const sock_fprog filter{std::size(steps), steps};
    TRY(check(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "give up new privileges"));
    return check(::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, &filter), "filter setgroups");
}

Result<std::vector<Process>> startFileServers(const Programs& programs, const EngineSpec& spec,
                                              const Fd& root, const Fd& live, const Fd& console) {
    const auto start = [&](const char* folder, Caching caching, const Fd& listener) {
        return Process::start({.arguments = fileServerArguments(programs, folder, caching),
                               .descriptors = {-1, console.get(), console.get(), listener.get()}});
    };
    TRY(enterServersNamespaces(spec));
    TRY(composeSharedRoot());
    TRY(pretendToDropGroups());
    // With these each locks itself into its share, and then drops them.
    TRY(passOnCapabilities({CAP_SYS_ADMIN, CAP_SETPCAP}));
    std::vector<Process> servers;
    servers.push_back(TRY(start(kSharedRoot, Caching::Hard, root)));
    servers.push_back(TRY(start(kViewsFolder, Caching::None, live)));
    TRY(passOnCapabilities({}));
    return servers;
}

} // namespace gatehouse::sandbox::microvm
