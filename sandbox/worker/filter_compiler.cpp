// Runs during the build: turns system_calls.h into the kernel filters that seccomp.cpp includes. Compiling
// one takes about as long as building a sandbox, so no session does that.

#include "sandbox/filters.h"
#include "sandbox/os/files.h"
#include "sandbox/worker/system_calls.h"

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/netlink.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/socket.h>

#include <memory>
#include <ranges>
#include <span>

namespace gatehouse::sandbox {
namespace {

using Rules = std::unique_ptr<void, decltype(&::seccomp_release)>;

constexpr unsigned kNamespaceFlags[] = {CLONE_NEWUSER, CLONE_NEWNS,  CLONE_NEWPID,   CLONE_NEWNET,
                                        CLONE_NEWIPC,  CLONE_NEWUTS, CLONE_NEWCGROUP};

/// The kernel reads only the low half of an `int` argument, so the filter must too.
scmp_arg_cmp intIs(unsigned argument, unsigned value, unsigned mask = ~0U) {
    return {argument, SCMP_CMP_MASKED_EQ, mask, value & mask};
}

Result<> addRule(const Rules& rules, std::uint32_t action, int number,
                 std::initializer_list<scmp_arg_cmp> when = {}) {
    errno = -::seccomp_rule_add_array(rules.get(), action, number, static_cast<unsigned>(when.size()),
                                      when.begin());
    return errno == 0 ? Result<>() : systemError("build the seccomp filter");
}

Result<> addGroups(const Rules& rules, std::uint32_t action, std::span<const SystemCalls> groups) {
    for (const SystemCalls& group : groups)
        for (const auto name : std::views::split(group.names, ' '))
            if (const int number =
                    ::seccomp_syscall_resolve_name(std::string(name.begin(), name.end()).c_str());
                number >= 0)
                TRY(addRule(rules, action, number));
    return {};
}

/// Until the supervisor has taken a call up, a signal can fail it with EINTR. A shell takes that for an empty
/// folder when it expands a wildcard, so what can only open a folder never waits.
Result<> addOpenRules(const Rules& rules, Filter filter) {
    const bool isTraced = filter == Filter::Failures || filter == Filter::All;
    for (const auto& [name, flags] : kOpensWithFlags) {
        const int number = ::seccomp_syscall_resolve_name(name);
        if (number < 0) continue;
        if (!isTraced) {
            TRY(addRule(rules, SCMP_ACT_ALLOW, number));
            continue;
        }
        TRY(addRule(rules, SCMP_ACT_ALLOW, number, {intIs(flags, O_DIRECTORY, O_DIRECTORY)}));
        TRY(addRule(rules, SCMP_ACT_NOTIFY, number, {intIs(flags, 0, O_DIRECTORY)}));
    }
    return addGroups(rules, isTraced ? SCMP_ACT_NOTIFY : SCMP_ACT_ALLOW, kTracedCalls);
}

Result<> addCloneRules(const Rules& rules) {
    unsigned any = 0;
    for (const unsigned flag : kNamespaceFlags) {
        TRY(addRule(rules, SCMP_ACT_NOTIFY, SCMP_SYS(clone), {intIs(0, flag, flag)}));
        any |= flag;
    }
    return addRule(rules, SCMP_ACT_ALLOW, SCMP_SYS(clone), {intIs(0, 0, any)});
}

/// Other families, such as VSOCK, are not confined by a network namespace.
Result<> addSocketRules(const Rules& rules) {
    for (unsigned family = 0; family < AF_MAX; ++family) {
        if (family == AF_NETLINK) continue;
        const bool allowed = family == AF_UNIX || family == AF_INET || family == AF_INET6;
        TRY(addRule(rules, allowed ? SCMP_ACT_ALLOW : SCMP_ACT_ERRNO(EAFNOSUPPORT), SCMP_SYS(socket),
                    {intIs(0, family)}));
    }
    for (const unsigned protocol : {NETLINK_ROUTE, NETLINK_SOCK_DIAG})
        TRY(addRule(rules, SCMP_ACT_ALLOW, SCMP_SYS(socket), {intIs(0, AF_NETLINK), intIs(2, protocol)}));
    return addRule(rules, SCMP_ACT_ALLOW, SCMP_SYS(socketpair), {intIs(0, AF_UNIX)});
}

/// Allows every request but the two that type into a terminal. libseccomp has no "all except", so this
/// allows each bit prefix that leads away from both.
Result<> addIoctlRules(const Rules& rules) {
    constexpr unsigned kTyping[] = {TIOCSTI, TIOCLINUX};
    for (const unsigned request : kTyping) {
        TRY(addRule(rules, SCMP_ACT_NOTIFY, SCMP_SYS(ioctl), {intIs(1, request)}));
        for (unsigned bit = 0; bit < 32; ++bit) {
            const unsigned mask = ~0U << bit;
            const unsigned prefix = (request ^ 1U << bit) & mask;
            if (prefix != (kTyping[0] & mask) && prefix != (kTyping[1] & mask))
                TRY(addRule(rules, SCMP_ACT_ALLOW, SCMP_SYS(ioctl), {intIs(1, prefix, mask)}));
        }
    }
    return {};
}

/// A process may add filters, but no listener. The kernel refuses a second one only while ours is open, and
/// a supervisor that dies closes it before its processes end; theirs could then let refused calls go on.
Result<> addSeccompRules(const Rules& rules) {
    constexpr unsigned kListens = SECCOMP_FILTER_FLAG_NEW_LISTENER;
    TRY(addRule(rules, SCMP_ACT_ERRNO(EBUSY), SCMP_SYS(seccomp), {intIs(1, kListens, kListens)}));
    return addRule(rules, SCMP_ACT_ALLOW, SCMP_SYS(seccomp), {intIs(1, 0, kListens)});
}

Result<Rules> rulesOf(Filter filter) {
    Rules rules(::seccomp_init(SCMP_ACT_ERRNO(ENOSYS)), ::seccomp_release);
    if (!rules) return fail("cannot start a seccomp filter");
    constexpr std::uint32_t kBinaryTree = 2;
    ::seccomp_attr_set(rules.get(), SCMP_FLTATR_CTL_OPTIMIZE, kBinaryTree);
    ::seccomp_attr_set(rules.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
    TRY(addGroups(rules, SCMP_ACT_ALLOW, kAllowedCalls));
    TRY(addOpenRules(rules, filter));
    TRY(addGroups(rules, SCMP_ACT_NOTIFY, kRenameCalls));
    TRY(addSocketRules(rules));
    TRY(addIoctlRules(rules));
    TRY(addSeccompRules(rules));
    if (filter == Filter::Engine) {
        TRY(addGroups(rules, SCMP_ACT_ALLOW, kNotedCalls));
        TRY(addGroups(rules, SCMP_ACT_ALLOW, kEngineCalls));
    } else {
        TRY(addGroups(rules, SCMP_ACT_NOTIFY, kNotedCalls));
        TRY(addGroups(rules, SCMP_ACT_NOTIFY, kRefusedCalls));
        TRY(addCloneRules(rules));
    }
    return rules;
}

Result<std::vector<sock_filter>> compile(Filter filter) {
    const Rules rules = TRY(rulesOf(filter));
    const Fd file = TRY(own(::memfd_create("filter", MFD_CLOEXEC), "make a memory file"));
    if (errno = -::seccomp_export_bpf(rules.get(), file.get()); errno != 0)
        return systemError("compile the seccomp filter");
    const auto size = static_cast<std::size_t>(TRY(statusOf(file)).st_size);
    std::vector<sock_filter> program(size / sizeof(sock_filter));
    TRY(check(::pread(file.get(), program.data(), size, 0), "read the seccomp filter"));
    return program;
}

/// Defines kPrograms, in the order of Filter.
Result<std::string> writePrograms() {
    std::string text;
    std::string all;
    for (std::size_t index = 0; index < namesOf(Filter{}).size(); ++index) {
        text += fmt::format("constexpr sock_filter kProgram{}[] = {{\n", index);
        for (const sock_filter& step : TRY(compile(static_cast<Filter>(index))))
            text += fmt::format("    {{{:#x}, {}, {}, {:#x}}},\n", step.code, step.jt, step.jf, step.k);
        text += "};\n";
        all += fmt::format("kProgram{}, ", index);
    }
    return text + fmt::format("constexpr std::span<const sock_filter> kPrograms[] = {{{}}};\n", all);
}

/// Defines kSystemCallNames: a line for each number.
std::string writeNames() {
    constexpr int kNumbers = 1024;
    std::string names;
    for (int number = 0; number < kNumbers; ++number) {
        const std::unique_ptr<char, decltype(&std::free)> name(
            ::seccomp_syscall_resolve_num_arch(SCMP_ARCH_NATIVE, number), std::free);
        names += fmt::format("{}\\n", name ? name.get() : "");
    }
    return fmt::format("constexpr std::string_view kSystemCallNames = \"{}\";\n", names);
}

Result<> writeFilters(const std::string& path) {
    // Otherwise the library would ask the kernel that builds what the kernel that runs can do.
    constexpr unsigned kLevelWithNotifications = 5;
    ::seccomp_api_set(kLevelWithNotifications);
    const std::string text = TRY(writePrograms()) + writeNames();
    return writeAll(TRY(openFile(path, O_WRONLY | O_CREAT | O_TRUNC, 0644)).get(), text);
}

} // namespace
} // namespace gatehouse::sandbox

int main(int argc, char** argv) {
    const auto written =
        argc == 2 ? gatehouse::sandbox::writeFilters(argv[1]) : gatehouse::fail("name the file to write");
    if (!written) fmt::print(stderr, "{}\n", written.error().message);
    return written ? 0 : 1;
}
