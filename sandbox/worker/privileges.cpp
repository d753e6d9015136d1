#include "sandbox/worker/privileges.h"

#include "sandbox/account.h"
#include "sandbox/os/files.h"

#include <grp.h>
#include <linux/capability.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

namespace gatehouse::sandbox {
namespace {

Result<> writeSetting(const std::string& path, std::string_view text) {
    const Fd file = TRY(openFile(path, O_WRONLY));
    return check(::write(file.get(), text.data(), text.size()), "write", path);
}

Result<> mapIds(const std::string& process, std::pair<uid_t, uid_t> user, std::pair<gid_t, gid_t> group) {
    // gVisor has no such setting, and needs none.
    if (auto denied = writeSetting(process + "/setgroups", "deny"); !denied && denied.error().code != ENOENT)
        return denied;
    TRY(writeSetting(process + "/uid_map", fmt::format("{} {} 1", user.first, user.second)));
    return writeSetting(process + "/gid_map", fmt::format("{} {} 1", group.first, group.second));
}

Result<> keepCapabilities(std::uint32_t mask) {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    __user_cap_data_struct kept[_LINUX_CAPABILITY_U32S_3]{{.effective = mask, .permitted = mask}};
    return check(::syscall(SYS_capset, &header, kept), "drop capabilities");
}

Failure noNamespaces(const Error& cause) {
    return fail("this machine does not let Gatehouse use user namespaces, which its sandbox needs ({}); "
                "`gatehouse doctor` prints the fix",
                cause.message);
}

} // namespace

Result<> leaveRoot() {
    if (!isMachineRoot()) return {};
    if (::setgroups(0, nullptr) != 0 || ::setresgid(kStandInId, kStandInId, kStandInId) != 0 ||
        ::setresuid(kStandInId, kStandInId, kStandInId) != 0)
        return fail("root's sandboxes run as user {}, but Gatehouse {}; run it as an ordinary user",
                    kStandInId, systemError("switch to that user").error().message);
    return {};
}

Result<> enterNewNamespaces(int others) {
    const uid_t user = ::geteuid();
    const gid_t group = ::getegid();
    // Changing users made our own /proc files root's.
    ::prctl(PR_SET_DUMPABLE, 1);
    auto entered = check(::unshare(CLONE_NEWUSER), "create one");
    if (entered) entered = mapIds("/proc/self", {user, user}, {group, group});
    ::prctl(PR_SET_DUMPABLE, 0);
    // AppArmor's restriction lets the user namespace be made, and refuses what follows.
    if (entered) entered = check(::unshare(others), "create namespaces inside one");
    if (!entered) return noNamespaces(entered.error());
    return {};
}

Result<> enterUserNamespaceAs(uid_t user, gid_t group) {
    const std::pair users(user, ::geteuid());
    const std::pair groups(group, ::getegid());
    TRY(check(::unshare(CLONE_NEWUSER), "create a user namespace"));
    return mapIds("/proc/self", users, groups);
}

Result<Fd> standInMapping(uid_t owner, gid_t group) {
    Pipe lifeline = TRY(makePipe());
    const auto holder = forkInto(CLONE_NEWUSER);
    if (!holder) return noNamespaces(holder.error());
    if (*holder == 0) {
        lifeline.writer.reset();
        waitReadable(lifeline.reader.get(), std::chrono::milliseconds(-1));
        ::_exit(0);
    }
    const std::string process = fmt::format("/proc/{}", *holder);
    const auto mapped = mapIds(process, {owner, kStandInId}, {group, kStandInId});
    auto mapping = openFile(process + "/ns/user", O_RDONLY);
    lifeline.writer.reset();
    ::waitpid(*holder, nullptr, 0);
    if (!mapped) return noNamespaces(mapped.error());
    return mapping;
}

Result<> becomeSupervisor() {
    // The bounding set goes first, while we may still change it. The kernel's last number ends the loop.
    for (int capability = 0; ::prctl(PR_CAPBSET_DROP, capability) == 0; ++capability) {
    }
    if (errno != EINVAL) return systemError("drop the capability bounding set");
    TRY(keepCapabilities(CAP_TO_MASK(CAP_SYS_PTRACE)));
    return check(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "forbid new privileges");
}

Result<> dropCapabilities() {
    return keepCapabilities(0);
}

Result<pid_t> forkInto(int namespaces) {
    const long child = ::syscall(SYS_clone, namespaces | SIGCHLD, nullptr, nullptr, nullptr, nullptr);
    TRY(check(child, "start a process in new namespaces"));
    return static_cast<pid_t>(child);
}

} // namespace gatehouse::sandbox
