#include "sandbox/backends/microvm/qemu.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <linux/kvm.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <algorithm>
#include <thread>

namespace gatehouse::sandbox::microvm {
namespace {

constexpr const char* kOlderFileServer = "usr/lib/qemu/virtiofsd";

/// It was rewritten, with other options, and left QEMU's package with version 8.
constexpr const char* kLaterFileServer = "usr/libexec/virtiofsd";

std::optional<std::string> realProgram(const std::string& root, const char* path) {
    auto real = resolveLinks(joinPath(root, path));
    if (!real || ::access(real->c_str(), X_OK) != 0) return std::nullopt;
    return std::move(*real);
}

/// An emulated guest reads this machine's cycle counter. Its own measurement is slow, and fails under load.
std::int64_t cyclesPerMillisecond() {
#ifdef __x86_64__
    struct Reading {
        std::chrono::steady_clock::time_point time;
        std::uint64_t cycles = 0;
        std::uint64_t doubt = ~0ULL;
    };
    const auto read = [] {
        Reading best;
        for (int attempt = 0; attempt < 16; ++attempt) {
            const std::uint64_t before = __builtin_ia32_rdtsc();
            const auto time = std::chrono::steady_clock::now();
            if (const std::uint64_t doubt = __builtin_ia32_rdtsc() - before; doubt < best.doubt)
                best = {time, before + doubt / 2, doubt};
        }
        return best;
    };
    const Reading first = read();
    std::this_thread::sleep_for(std::chrono::milliseconds(4));
    const Reading last = read();
    return static_cast<std::int64_t>(
        static_cast<double>(last.cycles - first.cycles) /
        std::chrono::duration<double, std::milli>(last.time - first.time).count());
#else
    return 0;
#endif
}

std::string kernelLine(const Hardware& hardware) {
    std::string line = "console=ttyS0 quiet loglevel=2 panic=-1 reboot=t pci=off 8250.nr_uarts=1 "
                       "cryptomgr.notests audit=0 lsm=landlock nowatchdog no_timer_check swiotlb=noforce";
    // An emulator does not speculate, and each of these defences costs it dearly.
    if (!hardware.hasKvm)
        line += fmt::format(" tsc=reliable tsc_early_khz={} mitigations=off init_on_alloc=0",
                            cyclesPerMillisecond());
    line += " --";
    for (const std::string& word : hardware.command)
        line += fmt::format(" \"{}\"", word);
    return line;
}

} // namespace

Result<Programs> findPrograms(const std::string& machineRoot) {
#ifndef __x86_64__
    return fail("isolation = \"microvm\" needs an x86-64 machine; use \"gvisor\"");
#endif
    const auto qemu = realProgram(machineRoot, "usr/bin/qemu-system-x86_64");
    if (!qemu) return fail("isolation = \"microvm\" needs QEMU; install the package qemu-system-x86");
    for (const char* path : {kOlderFileServer, kLaterFileServer})
        if (const auto server = realProgram(machineRoot, path)) return Programs{*qemu, *server};
    return fail("isolation = \"microvm\" needs virtiofsd; install the package virtiofsd, or on Debian 12 "
                "qemu-system-common");
}

bool canUseKvm() {
    const auto kvm = openFile("/dev/kvm", O_RDWR);
    return kvm && Fd(TEMP_FAILURE_RETRY(::ioctl(kvm->get(), KVM_CREATE_VM, 0)));
}

std::vector<std::string> qemuArguments(const Programs& programs, const Hardware& hardware) {
    const std::int64_t mebibytes = hardware.memory >> 20;
    std::vector<std::string> words{programs.qemu, "-nodefaults", "-no-user-config", "-no-reboot"};
    const auto add = [&](const char* option, std::string value) {
        words.insert(words.end(), {option, std::move(value)});
    };
    add("-sandbox", "on,obsolete=deny,elevateprivileges=deny,spawn=deny,resourcecontrol=deny");
    // Debian's kernels learn of the devices and processors from ACPI alone.
    add("-machine", "microvm,acpi=on,pcie=off,usb=off,rtc=on,memory-backend=memory");
    add("-accel", hardware.hasKvm ? "kvm" : "tcg,tb-size=256");
    // Newer instructions are slower to emulate than the code that they replace. RDRAND seeds getrandom().
    add("-cpu", hardware.hasKvm ? "host" : "Nehalem-v1,+rdrand");
    // With two emulated processors, QEMU 7.2 can hang while the kernel patches its own code.
    add("-smp", std::to_string(hardware.hasKvm ? hardware.processors : 1));
    add("-m", fmt::format("{}M", mebibytes));
    add("-object", fmt::format("memory-backend-memfd,id=memory,size={}M,share=on", mebibytes));
    add("-display", "none");
    add("-serial", "stdio");
    add("-kernel", hardware.image.kernel);
    add("-initrd", hardware.image.initramfs);
    add("-append", kernelLine(hardware));
    add("-global", "virtio-mmio.force-legacy=false");
    for (const auto& [tag, descriptor] : hardware.shares) {
        add("-chardev", fmt::format("socket,id={},fd={}", tag, descriptor));
        add("-device", fmt::format("vhost-user-fs-device,chardev={0},tag={0},queue-size=1024", tag));
    }
    if (hardware.link) {
        add("-chardev", fmt::format("socket,id=link,fd={}", *hardware.link));
        add("-device", "virtio-serial-device,max_ports=2");
        add("-device", "virtserialport,chardev=link");
    }
    return words;
}

std::vector<std::string> fileServerArguments(const Programs& programs, const std::string& folder,
                                             Caching caching) {
    rlimit files{};
    ::getrlimit(RLIMIT_NOFILE, &files);
    const bool isHard = caching == Caching::Hard;
    std::vector<std::string> words{programs.fileServer, "--fd=3",
                                   fmt::format("--rlimit-nofile={}", files.rlim_max)};
    if (programs.fileServer.ends_with(kLaterFileServer)) {
        words.insert(words.end(),
                     {"--shared-dir=" + folder, "--log-level=error", "--inode-file-handles=never",
                      isHard ? "--cache=always" : "--cache=never"});
        if (!isHard) words.insert(words.end(), {"--xattr", "--allow-mmap"});
        return words;
    }
    // It acts for one user, and should have no more rights than a command.
    words.insert(words.end(),
                 {"-o", "modcaps=-chown:-dac_override:-fowner:-fsetid:-mknod:-setfcap:-setgid:-setuid"});
    // With cache=none the guest would refuse a shared mmap.
    words.insert(words.end(), {"-o", "source=" + folder, "-o", "log_level=err,no_readdirplus", "-o",
                               isHard ? "cache=always" : "cache=auto,timeout=0,xattr"});
    return words;
}

Result<ShareSockets> makeShareSockets() {
    const auto makeSocket = [] {
        return own(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0), "make a socket");
    };
    ShareSockets sockets{.server = TRY(makeSocket())};
    sockets.client = TRY(makeSocket());
    sockaddr_un name{.sun_family = AF_UNIX};
    auto* address = reinterpret_cast<sockaddr*>(&name);
    socklen_t size = sizeof name;
    TRY(check(::bind(sockets.server.get(), address, sizeof name.sun_family), "bind a socket")); // to any name
    TRY(check(::listen(sockets.server.get(), 0), "listen"));
    TRY(check(::getsockname(sockets.server.get(), address, &size), "read a socket's address"));
    TRY(check(::connect(sockets.client.get(), address, size), "connect to a file server"));
    return sockets;
}

} // namespace gatehouse::sandbox::microvm
