#pragma once

#include "sandbox/backends/microvm/image.h"
#include "sandbox/backends/microvm/layout.h"
#include "sandbox/os/process.h"

// QEMU's microvm machine and its file servers. To boot a command of your own:
//
//  1. findPrograms(), findKernel() and provideImage().
//  2. For each share, makeShareSockets(), and start fileServerArguments() with `server` as descriptor 3.
//     It needs CAP_SYS_ADMIN and CAP_SETPCAP in a user namespace, and writes only as its own user.
//  3. Start qemuArguments() with each `client` as the descriptor that its Share names.
//
// The init mounts the share kRootShare read-only as the root, with /proc, /dev, and /sys if the root has that
// folder. It runs the command as the guest's root. When that ends it prints "init: the command ended with
// status N", and QEMU exits. The console is QEMU's standard output.
namespace gatehouse::sandbox::microvm {

struct Programs {
    std::string qemu;
    std::string fileServer;
};

/// If one is missing, the error names its package.
Result<Programs> findPrograms(const std::string& machineRoot = "/");

/// Whether this process can make a machine with KVM.
bool canUseKvm();

struct Share {
    std::string tag;     ///< What the guest mounts.
    int descriptor = -1; ///< In QEMU.
};

struct Hardware {
    Image image;
    bool hasKvm = false;
    std::int64_t memory = 0; ///< In bytes.
    int processors = 1;      ///< An emulated guest has one.
    std::vector<Share> shares;
    std::optional<int> link;          ///< A stream socket in QEMU, for the guest's one /dev/vport….
    std::vector<std::string> command; ///< Without quotes. It goes on the kernel's line, so keep it short.
};

std::vector<std::string> qemuArguments(const Programs& programs, const Hardware& hardware);

enum class Caching {
    Hard, ///< For files that do not change.
    None  ///< Each name is looked up anew, and the server holds only what is in use.
};

std::vector<std::string> fileServerArguments(const Programs& programs, const std::string& folder,
                                             Caching caching);

/// A listener, and a connection that waits in it already.
struct ShareSockets {
    Fd server;
    Fd client;
};
Result<ShareSockets> makeShareSockets();

} // namespace gatehouse::sandbox::microvm
