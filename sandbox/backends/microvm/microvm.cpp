#include "sandbox/account.h"
#include "sandbox/backends/backend.h"
#include "sandbox/backends/microvm/file_servers.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <sys/sysinfo.h>

#include <algorithm>
#include <cmath>

namespace gatehouse::sandbox {
namespace microvm {
namespace {

// In the engine's root.
constexpr const char* kKernelInEngine = "/run/gatehouse/kernel";
constexpr const char* kInitramfsInEngine = "/run/gatehouse/initramfs";

/// Every program lies in a folder of it, or in libexec/gatehouse.
std::string ownPrefix() {
    const std::string folder = parentOf(readLink(AT_FDCWD, "/proc/self/exe").value_or("/usr/bin/gatehouse"));
    return parentOf(folder.ends_with("/libexec/gatehouse") ? parentOf(folder) : folder);
}

/// Root's sandboxes run as a user who owns nothing and is in no group.
bool sandboxCanUseKvm() {
    if (const char* wish = ::getenv("GATEHOUSE_KVM"); wish && std::string_view(wish) == "0") return false;
    struct stat device{};
    constexpr mode_t kAnyone = S_IROTH | S_IWOTH;
    if (isMachineRoot() && (::stat("/dev/kvm", &device) != 0 || (device.st_mode & kAnyone) != kAnyone))
        return false;
    return canUseKvm();
}

std::int64_t memoryOfGuest(std::optional<std::int64_t> limit) {
    constexpr std::int64_t kMostByDefault = 4LL << 30;
    const std::int64_t machine = ::get_phys_pages() * ::getpagesize();
    const std::int64_t forCommands = std::min(limit.value_or(std::min(machine / 2, kMostByDefault)), machine);
    return forCommands + forCommands / 32 + kGuestOwnMemory; // its kernel describes each page
}

int processorsOfGuest(std::optional<double> limit) {
    const int most = std::min(::get_nprocs(), 64);
    return limit ? static_cast<int>(std::clamp<double>(std::ceil(*limit), 1, most)) : most;
}

std::string howItBoots(const KernelPackage& package, bool hasKvm) {
    return fmt::format("QEMU with {}, booting Linux {}", hasKvm ? "KVM" : "emulation (no usable /dev/kvm)",
                       package.release);
}

class Microvm : public Backend {
public:
    Result<std::string> describe() const override {
        TRY(findPrograms());
        return howItBoots(TRY(findKernel(ownPrefix())), sandboxCanUseKvm());
    }

    Result<Provisions> provide(const std::string& cache) const override {
        const Programs programs = TRY(findPrograms());
        const std::string prefix = ownPrefix();
        const KernelPackage package = TRY(findKernel(prefix));
        const Image image = TRY(provideImage(prefix, package, cache));
        const bool hasKvm = sandboxCanUseKvm();
        // A kernel that unpacks itself also picks a random address, and with KVM that takes no time.
        const std::string kernel = TRY(resolveLinks(hasKvm ? package.file : image.kernel));
        const std::string initramfs = TRY(resolveLinks(image.initramfs));
        return Provisions{.mounts = {{MountKind::Owned, kKernelInEngine, kernel},
                                     {MountKind::Owned, kInitramfsInEngine, initramfs}},
                          .devices =
                              hasKvm ? std::vector<std::string>{"/dev/kvm"} : std::vector<std::string>(),
                          .parts = {{"qemu", programs.qemu},
                                    {"virtiofsd", programs.fileServer},
                                    {"kernel", kernel},
                                    {"image", initramfs}},
                          .how = howItBoots(package, hasKvm),
                          .settings = {{"qemu", programs.qemu}, {"virtiofsd", programs.fileServer}}};
    }

    Result<Machine> boot(const EngineSpec& spec) const override {
        const Programs programs{textAt(spec.settings, "qemu"), textAt(spec.settings, "virtiofsd")};
        Wiring wiring = TRY(wireMachine());
        Machine machine = std::move(wiring.machine);
        const ShareSockets root = TRY(makeShareSockets());
        const ShareSockets live = TRY(makeShareSockets());

        // provide() decides whether the engine has the device. If it fails in here, QEMU can still emulate.
        const bool hasKvm = canUseKvm();
        const Hardware hardware{.image = {kKernelInEngine, kInitramfsInEngine},
                                .hasKvm = hasKvm,
                                .memory = memoryOfGuest(spec.memory),
                                .processors = processorsOfGuest(spec.cores),
                                .shares = {{kRootShare, 3}, {kLiveShare, 4}},
                                .link = 5,
                                .command = {kGuestProgram, "linux"}};
        const int printed = wiring.console.get();
        // QEMU first, so that it stays outside the namespaces in which the file servers have capabilities.
        machine.processes.push_back(
            TRY(Process::start({.arguments = qemuArguments(programs, hardware),
                                .descriptors = {-1, printed, printed, root.client.get(), live.client.get(),
                                                wiring.link.get()}})));
        for (Process& server :
             TRY(startFileServers(programs, spec, root.server, live.server, wiring.console)))
            machine.processes.push_back(std::move(server));
        return machine;
    }
};

} // namespace
} // namespace microvm

const Backend& microvmBackend() {
    static const microvm::Microvm backend;
    return backend;
}

} // namespace gatehouse::sandbox
