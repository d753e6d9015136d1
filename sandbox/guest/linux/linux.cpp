// The guest's side of a microVM. The kernel is Linux, so calls are supervised and confined as on the host.

#include "sandbox/backends/microvm/layout.h"
#include "sandbox/guest/guest.h"
#include "sandbox/guest/linux/call_memory.h"
#include "sandbox/guest/linux/host_clock.h"
#include "sandbox/guest/linux/view_root.h"
#include "sandbox/os/files.h"
#include "sandbox/worker/loopback.h"
#include "sandbox/worker/privileges.h"
#include "sandbox/worker/supervisor.h"

#include <linux/securebits.h>
#include <poll.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <thread>

namespace gatehouse::sandbox {
namespace microvm {
namespace {

Result<> mountInGuest(const char* source, const char* place, const char* type, const std::string& options) {
    TRY(makePrivateFolders(place));
    return check(
        ::mount(source, place, type, MS_NOSUID | MS_NODEV, options.empty() ? nullptr : options.c_str()),
        "mount", place);
}

/// SIGCHLD is ignored, so this returns when the last has ended.
void awaitAllChildren() {
    while (::wait(nullptr) > 0 || errno == EINTR) {
    }
}

class LinuxKernel : public GuestKernel {
public:
    Result<Fd> setUp(const EngineSpec& spec) override {
        m_user = spec.user;
        m_group = spec.group;
        // Or a command's socket() would have the kernel run the host's modprobe.
        TRY(writeAll(TRY(openFile("/proc/sys/kernel/modprobe", O_WRONLY)).get(), "\n"));
        TRY(writeAll(TRY(openFile("/proc/sys/kernel/modules_disabled", O_WRONLY)).get(), "1"));
        TRY(check(::sethostname(kSandboxHostName.data(), kSandboxHostName.size()), "name the guest"));

        const std::int64_t memory = memoryForCommands(spec.memory);
        TRY(mountInGuest("gatehouse", "/tmp", "tmpfs", "mode=0755"));
        TRY(mountInGuest(kLiveShare, kLiveViews, "virtiofs", ""));
        TRY(mountInGuest("gatehouse", kSessionFolders, "tmpfs",
                         fmt::format("mode=0700,size={}", memory / 2)));
        TRY(makePrivateFolders(kNewRoot));
        m_commands = TRY(limitCommands("/tmp/cgroups", memory));
        m_liveShare = TRY(openFile(kLiveViews, O_RDONLY | O_DIRECTORY));
        followHostClock(m_liveShare);
        return raiseLoopback();
    }

    Result<> serveView(const GuestView& view, const Channel& orders) override {
        const pid_t launcher = ::fork();
        TRY(check(launcher, "start the view's launcher"));
        if (launcher == 0) return launch(view, orders);
        ::close(orders.fd());
        awaitAllChildren();
        forgetView(view);
        return {};
    }

private:
    /// As on the host, a launcher is the user but has capabilities, which each supervisor drops.
    Result<> becomeUser() const {
        TRY(check(::prctl(PR_SET_SECUREBITS, SECBIT_NO_SETUID_FIXUP), "keep capabilities"));
        TRY(check(::setresgid(m_group, m_group, m_group), "take the user's group"));
        TRY(check(::setresuid(m_user, m_user, m_user), "become the user"));
        // Even if the user's id is 0, a program gains nothing by it.
        TRY(check(::prctl(PR_SET_SECUREBITS, SECBIT_NOROOT | SECBIT_NOROOT_LOCKED), "give up root"));
        return check(::prctl(PR_SET_DUMPABLE, 0), "protect the launcher");
    }

    Result<> launch(const GuestView& view, const Channel& orders) {
        TRY(becomeUser());
        TRY(enterView(view));
        ViewSpec untraced = view.spec;
        untraced.tracing = Tracing::Off;
        const Confinement confinement = Confinement::of(std::move(untraced));
        while (auto order = orders.receive()) {
            if (order->descriptors.empty()) continue;
            const Channel asker(std::move(order->descriptors.front()));
            if (const auto port = integerAt(order->body, "connect"))
                lendConnection(asker, static_cast<std::uint16_t>(*port));
            else if (const auto forked = forkCall(asker, order->body, confinement, orders); !forked)
                asker.sendError(forked.error());
        }
        awaitAllChildren();
        return {};
    }

    Result<> forkCall(const Channel& call, const json::object& order, const Confinement& confinement,
                      const Channel& orders) {
        followHostClock(m_liveShare);
        const CallMemory memory = TRY(CallMemory::claim(m_commands));
        if (TRY(forkInto(CLONE_NEWPID | CLONE_NEWNS | CLONE_NEWIPC)) != 0) return {};
        ::close(orders.fd());
        m_commands.reset();
        m_liveShare.reset();
        superviseCall(call, confinement, terminalIn(order),
                      {.inCommand = [&] { return memory.join(); },
                       .beforeReport = [&](Report& report) { report.ranOutOfMemory = memory.ranOut(); }});
    }

    uid_t m_user = 0;
    gid_t m_group = 0;
    Fd m_commands; ///< Their cgroup.
    Fd m_liveShare;
};

/// The port appears, and then is connected, a moment after its driver has loaded.
Result<Fd> openSerialLink() {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    for (Fd port; std::chrono::steady_clock::now() < deadline;
         std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
        for (const std::string& name : TRY(listFolder(TRY(openFile("/dev", O_PATH)))))
            if (!port && name.starts_with("vport")) port = openFile("/dev/" + name, O_RDWR).value_or(Fd());
        if (pollfd hangUp{port.get(), 0, 0}; port && ::poll(&hangUp, 1, 0) == 0) return port;
    }
    return fail("the guest has no link to its engine");
}

} // namespace
} // namespace microvm

Result<> runInLinux() {
    constexpr rlimit kOpenFiles{524288, 524288};
    if (::getppid() != 1 || ::setrlimit(RLIMIT_NOFILE, &kOpenFiles) != 0)
        return badInput("this part of gatehouse-guest runs only in a microVM.\n");
    microvm::LinuxKernel kernel;
    return serveGuest(kernel, TRY(microvm::openSerialLink()));
}

} // namespace gatehouse::sandbox
