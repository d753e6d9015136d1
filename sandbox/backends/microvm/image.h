#pragma once

#include "sandbox/os/error.h"

#include <vector>

// What a microVM boots: Debian's kernel, and an initramfs with gatehouse-guest-init and a few modules.
// qemu.h says how to boot it.
namespace gatehouse::sandbox::microvm {

struct KernelPackage {
    std::string release; ///< As `uname -r` gives it.
    std::string file;    ///< boot/vmlinuz-RELEASE
    std::string modules; ///< lib/modules/RELEASE
};

/// The newest readable kernel that has the modules that a guest needs, the cloud flavour first. It looks in
/// share/gatehouse/kernel under `prefix`, where Gatehouse is installed, and then in `machineRoot`.
Result<KernelPackage> findKernel(const std::string& prefix, const std::string& machineRoot = "/");

struct Image {
    std::string kernel; ///< Unpacked, which spares an emulated guest that work.
    std::string initramfs;
};

/// Builds an image in `cache`, unless one from the same inputs is there. Blocks, also while another process
/// builds it. The init loads `extraModules` too, such as "overlay", each after those that it needs.
Result<Image> provideImage(const std::string& prefix, const KernelPackage& kernel, const std::string& cache,
                           const std::vector<std::string>& extraModules = {});

} // namespace gatehouse::sandbox::microvm
