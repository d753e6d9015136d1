#include "sandbox/guest/device_folder.h"

#include "sandbox/worker/devices.h"

#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

namespace gatehouse::sandbox {

Result<> fillDeviceFolder(const Fd& folder) {
    for (const auto& [name, major, minor] : kDeviceNodes) {
        TRY(check(::mknodat(folder.get(), name, S_IFCHR, makedev(major, minor)), "create the device", name));
        TRY(check(::fchmodat(folder.get(), name, 0666, 0), "open up the device", name));
    }
    for (const auto& [name, target] : kDeviceLinks)
        TRY(check(::symlinkat(target, folder.get(), name), "create the link", name));
    return check(::mkdirat(folder.get(), "pts", 0755), "create /dev/pts");
}

} // namespace gatehouse::sandbox
