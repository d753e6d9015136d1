#include "app/admin/doctor/remedies.h"

#include "apparmor_template.h"
#include "broker/protocol/text.h"
#include "sandbox/account.h"
#include "sandbox/kernel.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

namespace gatehouse::app {
namespace {

bool settingIs(std::string_view name, std::string_view value) {
    return readFile(fmt::format("/proc/sys/{}", name), 64) == fmt::format("{}\n", value);
}

std::string sysctlRemedy(std::string_view setting) {
    return fmt::format("User namespaces are turned off. Turn them on:\n\n"
                       "echo {} | sudo tee /etc/sysctl.d/60-gatehouse.conf\n"
                       "sudo sysctl --system",
                       setting);
}

/// AppArmor reads a program's path as a glob, even in quotes.
std::string appArmorPath(std::string_view path) {
    std::string escaped;
    for (const char character : path) {
        if (std::string_view("\\\"*?[]{}^@").contains(character)) escaped += '\\';
        escaped += character;
    }
    return path.contains(' ') || escaped != path ? '"' + escaped + '"' : escaped;
}

std::string appArmorProfile(std::string_view worker) {
    constexpr std::string_view kGap = "@apparmor_worker@";
    std::string profile(kAppArmorTemplate);
    return profile.replace(profile.find(kGap), kGap.size(), appArmorPath(worker));
}

/// The systemd unit that was installed with this program. A build folder has none.
std::optional<std::string> installedUnit() {
    const std::string prefix = parentOf(parentOf(protocol::programPath(protocol::Program::CommandLine)));
    for (const char* folder : {"lib", "share"})
        if (std::string unit = joinPath(joinPath(prefix, folder), "systemd/user/gatehouse.service");
            ::access(unit.c_str(), R_OK) == 0)
            return unit;
    return std::nullopt;
}

} // namespace

bool appArmorRestricts() {
    return settingIs("kernel/apparmor_restrict_unprivileged_userns", "1");
}

std::string appArmorRemedy() {
    const std::string worker = protocol::programPath(protocol::Program::Worker);
    struct stat status{};
    const bool isRoots = ::stat(worker.c_str(), &status) == 0 && status.st_uid == 0;
    return fmt::format(
        "AppArmor lets only programs with a profile use user namespaces. Give the worker one:\n\n"
        "sudo tee /etc/apparmor.d/gatehouse-worker <<'PROFILE'\n"
        "{}"
        "PROFILE\n"
        "sudo apparmor_parser -r /etc/apparmor.d/gatehouse-worker{}",
        appArmorProfile(worker),
        isRoots ? ""
                : "\n\nAny program of yours could replace that file and gain the same right. For daily use, "
                  "install Gatehouse as root, and run doctor from there.");
}

std::string cgroupRemedy(const protocol::Home& home) {
    std::vector<std::string> command = home.arguments();
    command.insert(command.begin(), protocol::programPath(protocol::Program::CommandLine));
    const std::string program = protocol::shellLine(command);
    // The unit serves the usual home. For any other it is a scope, since the service's name may be taken.
    const auto unit = home.chosen ? std::nullopt : installedUnit();
    return fmt::format(
        "To have the kernel hold quotas, run the broker alone in a delegated cgroup:\n\n{} stop\n{}", program,
        unit ? protocol::shellLine({"systemctl", "--user", "enable", "--now", *unit})
             : fmt::format("systemd-run --user --scope --unit=gatehouse --property=Delegate=yes {} serve &",
                           program));
}

std::string remedyFor(const Error& failure) {
    if (sandbox::kernelVersion() < std::pair(5, 12)) return "Gatehouse needs Linux 5.12 or later.";
    if (settingIs("kernel/unprivileged_userns_clone", "0"))
        return sysctlRemedy("kernel.unprivileged_userns_clone=1");
    if (settingIs("user/max_user_namespaces", "0")) return sysctlRemedy("user.max_user_namespaces=16384");
    if (appArmorRestricts()) return appArmorRemedy();
    if (::getenv("GATEHOUSE_SANDBOX"))
        return "This is a Gatehouse sandbox already, and one cannot hold another.";
    if (failure.message.contains("/proc") || failure.message.contains("user namespaces"))
        return "In a container, allow user namespaces and leave /proc unmasked. With Docker that is\n"
               "--security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt "
               "systempaths=unconfined";
    if (failure.message.contains("no overlayfs")) return "sudo modprobe overlay";
    if (sandbox::isMachineRoot()) return "Run Gatehouse as an ordinary user: as root it needs CAP_SYS_ADMIN.";
    if (failure.message.contains("overlay"))
        return "Keep Gatehouse's state on a local file system such as ext4, XFS or Btrfs (--home or "
               "XDG_STATE_HOME).";
    return {};
}

} // namespace gatehouse::app
