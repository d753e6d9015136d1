#include "sandbox/backends/microvm/image.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "sandbox/os/process.h"

#include <sys/file.h>

#include <algorithm>
#include <cstring>

namespace gatehouse::sandbox::microvm {
namespace {

constexpr const char* kNeededModules[] = {"virtio_mmio", "virtio_console", "virtiofs"};

std::vector<std::string> namesInFolder(const std::string& path) {
    const auto folder = openFile(path, O_PATH | O_DIRECTORY);
    return folder ? listFolder(*folder).value_or(std::vector<std::string>()) : std::vector<std::string>();
}

bool hasNeededModules(const KernelPackage& kernel) {
    constexpr std::size_t kLongestList = 4 << 20;
    const std::string listed = readFile(kernel.modules + "/modules.order", kLongestList).value_or("") +
                               readFile(kernel.modules + "/modules.builtin", kLongestList).value_or("");
    return std::ranges::all_of(
        kNeededModules, [&](const char* name) { return listed.contains(fmt::format("/{}.ko", name)); });
}

bool isBetterKernel(const KernelPackage& one, const KernelPackage& other) {
    const bool isCloud = one.release.contains("-cloud-");
    if (isCloud != other.release.contains("-cloud-")) return isCloud;
    return ::strverscmp(one.release.c_str(), other.release.c_str()) > 0;
}

std::vector<KernelPackage> kernelsUnder(const std::string& root) {
    constexpr std::string_view kStem = "vmlinuz-";
    const std::string boot = joinPath(root, "boot");
    std::vector<KernelPackage> kernels;
    for (const std::string& name : namesInFolder(boot)) {
        if (!name.starts_with(kStem)) continue;
        const std::string release = name.substr(kStem.size());
        for (const char* modules : {"lib/modules", "usr/lib/modules"}) {
            KernelPackage kernel{release, joinPath(boot, name), joinPath(joinPath(root, modules), release)};
            if (hasNeededModules(kernel)) kernels.push_back(std::move(kernel));
        }
    }
    std::ranges::stable_sort(kernels, isBetterKernel);
    return kernels;
}

/// Changes with each argument, and with each file that one names. A kernel's modules change with the kernel.
std::string stampOf(const std::vector<std::string>& arguments) {
    std::string inputs;
    for (const std::string& argument : arguments) {
        struct stat status{};
        if (argument.starts_with('/')) ::stat(argument.c_str(), &status);
        inputs += fmt::format("{} {} {} {} {}\n", argument, status.st_ino, status.st_size,
                              status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
    }
    return fmt::format("{:016x}", std::hash<std::string>()(inputs));
}

Result<> runImageBuilder(const std::vector<std::string>& arguments, const std::string& folder) {
    Pipe errors = TRY(makePipe());
    Process builder = TRY(Process::start(
        {.arguments = arguments, .descriptors = {-1, -1, errors.writer.get()}, .folder = folder}));
    errors.writer.reset();
    const std::string said = readAll(errors.reader.get(), 4096).value_or("");
    if (builder.wait(std::chrono::milliseconds(-1)) == 0) return {};
    return fail("cannot build the microVM's image: {}", said.empty() ? "its builder was ended" : said);
}

} // namespace

Result<KernelPackage> findKernel(const std::string& prefix, const std::string& machineRoot) {
    const std::string own = joinPath(prefix, "share/gatehouse/kernel");
    std::string unreadable;
    for (const std::string& root : {own, machineRoot})
        for (const KernelPackage& kernel : kernelsUnder(root)) {
            if (::access(kernel.file.c_str(), R_OK) == 0) return kernel;
            if (unreadable.empty()) unreadable = kernel.file;
        }
    // Ubuntu's are for root alone, and it has no cloud package to install.
    if (!unreadable.empty())
        return fail(
            "isolation = \"microvm\" needs a kernel, and you cannot read {}; make it readable, or unpack "
            "a linux-image package with its modules in {}",
            unreadable, own);
    return fail(
        "isolation = \"microvm\" needs a readable kernel with virtiofs, and /boot has none; install the "
        "package linux-image-cloud-amd64, or unpack one in {}",
        own);
}

Result<Image> provideImage(const std::string& prefix, const KernelPackage& kernel, const std::string& cache,
                           const std::vector<std::string>& extraModules) {
    // A program of its own, so that only it loads the libraries for unpacking.
    std::vector<std::string> builder{joinPath(prefix, "libexec/gatehouse/gatehouse-guest-image"),
                                     joinPath(prefix, "libexec/gatehouse/gatehouse-guest-init"), kernel.file,
                                     kernel.modules};
    builder.insert(builder.end(), std::begin(kNeededModules), std::end(kNeededModules));
    builder.insert(builder.end(), extraModules.begin(), extraModules.end());

    const std::string shelf = joinPath(cache, "microvm");
    const std::string folder = joinPath(shelf, stampOf(builder));
    Image image{joinPath(folder, "kernel"), joinPath(folder, "initramfs")};
    const auto isBuilt = [&] {
        return ::access(image.kernel.c_str(), R_OK) == 0 && ::access(image.initramfs.c_str(), R_OK) == 0;
    };
    if (isBuilt()) return image;

    TRY(makePrivateFolders(shelf));
    const Fd lock = TRY(openFile(shelf, O_RDONLY | O_DIRECTORY));
    TRY(check(TEMP_FAILURE_RETRY(::flock(lock.get(), LOCK_EX)), "lock", shelf));
    if (isBuilt()) return image;
    // Guests that run have read theirs.
    for (const std::string& stale : namesInFolder(shelf))
        TRY(removeTree(joinPath(shelf, stale)));
    const std::string draft = joinPath(shelf, "draft");
    TRY(makePrivateFolders(draft));
    TRY(runImageBuilder(builder, draft));
    // Or a power cut could leave empty files that pass for a built image.
    for (const std::string& name : namesInFolder(draft))
        TRY(check(::fsync(TRY(openFile(joinPath(draft, name), O_RDONLY)).get()), "save", draft));
    TRY(check(::rename(draft.c_str(), folder.c_str()), "create", folder));
    return image;
}

} // namespace gatehouse::sandbox::microvm
