#include "app/admin/doctor/remedies.h"

#include "broker/protocol/home.h"
#include "sandbox/account.h"
#include "sandbox/kernel.h"
#include "sandbox/os/files.h"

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
        "abi <abi/4.0>,\n"
        "include <tunables/global>\n"
        "profile gatehouse-worker {} flags=(unconfined) {{\n"
        "  userns,\n"
        "}}\n"
        "PROFILE\n"
        "sudo apparmor_parser -r /etc/apparmor.d/gatehouse-worker{}",
        appArmorPath(worker),
        isRoots ? ""
                : "\n\nAny program of yours could replace that file and gain the same right. For daily use, "
                  "install Gatehouse as root, and run doctor from there.");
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
    if (sandbox::isMachineRoot()) return "Run Gatehouse as an ordinary user: as root it needs CAP_SYS_ADMIN.";
    if (failure.message.contains("overlay"))
        return "Keep Gatehouse's state on a local file system such as ext4, XFS or Btrfs (--home or "
               "XDG_STATE_HOME).";
    return {};
}

} // namespace gatehouse::app
