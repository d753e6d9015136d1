#include "broker/policy/obstacle.h"

#include <algorithm>
#include <cmath>

namespace gatehouse::policy {
namespace {

constexpr std::string_view kSystemCallRule = "seccomp";
constexpr std::string_view kLimitRulePrefix = "limits.";

struct SystemCallFamily {
    std::string_view names; ///< Each between spaces.
    std::string_view reason;
    std::string_view advice;
};

constexpr SystemCallFamily kSystemCallFamilies[] = {
    {" unshare setns mount umount2 pivot_root chroot ",
     "The program tried to mount files or to build a sandbox or container of its own, which could undo this "
     "one.",
     "This cannot be granted. Turn the program's own sandbox off, as with a browser's --no-sandbox, or run "
     "it outside Gatehouse."},
    {" keyctl add_key request_key ",
     "The program tried to use the kernel's keyring, which may hold the user's own keys.",
     "This cannot be granted. Most programs go on without it; to lend one a key, use `gatehouse secret "
     "set`."},
    {" bpf perf_event_open syslog ",
     "The program tried to trace, profile or read the log of the kernel, which all programs on this machine "
     "share.",
     "This cannot be granted. Use a tool that needs no such help, such as gdb, strace or gprof, or run it "
     "outside Gatehouse."},
    {" userfaultfd open_by_handle_at ",
     "The program tried a rare feature of the kernel that has been used to break out of sandboxes.",
     "This cannot be granted. Most programs go on without it; run one that does not outside Gatehouse."},
    {" init_module finit_module delete_module kexec_load kexec_file_load reboot swapon swapoff acct "
     "settimeofday clock_settime sethostname setdomainname ",
     "The program tried to change the machine itself: its kernel, clock, name, swap or power.",
     "This cannot be granted. If it is wanted, the user must do it outside Gatehouse."},
};

const SystemCallFamily& familyOf(std::string_view name) {
    static constexpr SystemCallFamily kOthers{"", "No sandbox may make this system call.",
                                              "This cannot be granted. Run the program outside Gatehouse."};
    const std::string spaced = fmt::format(" {} ", name);
    const auto* found = std::ranges::find_if(
        kSystemCallFamilies, [&](const SystemCallFamily& family) { return family.names.contains(spaced); });
    return found == std::end(kSystemCallFamilies) ? kOthers : *found;
}

/// By rule. A name that ends in a dot stands for all that start so.
constexpr std::pair<std::string_view, std::string_view> kAdviceByRule[] = {
    {"builtin.gatehouse", "No rule can allow it. The user can read these files outside the sandbox."},
    {"builtin.kernel", "No rule can allow it. The sandbox has a /proc and a /dev of its own; work that needs "
                       "the real ones must run outside it."},
    {"builtin.client", "No rule can allow it. Log in again inside the sandbox, or have the user copy the "
                       "file into the workspace."},
    {"builtin.system", "No rule can allow it. Install into the workspace or the sandbox's HOME, or have the "
                       "user install it."},
    {"network.cut", "No rule can allow it until the user restores the session's network."},
    {"network.server_name", "No rule can allow it. Connect to the server under the name that TLS asks for."},
    {"network.http", "No rule can allow it while the host has a secret or an inspect rule."},
    {"secret.request", "No rule can allow it. Send the placeholder only in the secret's own header."},
    {"tool_changed", "No rule can allow a tool that has changed. A person must accept the change when it "
                     "next asks."},
    {"hook.isolation", "No rule can allow it. The user can start the client with `gatehouse run`, or connect "
                       "it without --hooks."},
    {"hook.",
     "No rule can allow it, since nothing is sandboxed or staged here: a person is asked each time."},
    {"session.stopped", "No rule can allow it. The agent must be started again."},
    {"policy.invalid", "`gatehouse policy check` shows the mistake."},
    {"sandbox.unavailable", "`gatehouse doctor` checks this machine, and says what it lacks."},
    {"limits.output", "No setting raises this limit."},
    {"limits.background", "No setting raises this limit."},
    {"consent.queue", "No setting raises this limit."},
    {"guard.", "No rule can allow it, since a guard's question is put to a person each time. Tell the user "
               "what it is for, or do without."},
    {"token.", "No rule can allow it. The user can issue another token with `gatehouse token`."},
    {"warrant.", "No rule can allow more than a token or a parent agent has handed over. Whoever started "
                 "this agent can hand it more."},
    {"spawn.", ""},
    {"builtin.path", ""},
    {"changes.unavailable", ""},
    {"malformed", ""},
    {"net.redirect", ""},
    {"path.", ""},
    {"secret.missing", ""},
    {"workspace.scratch", ""},
};

std::optional<std::int64_t> amountInPeriod(const std::optional<Rate>& rate, std::chrono::seconds period) {
    constexpr double kMost = 1e18;
    if (!rate) return std::nullopt;
    return std::llround(std::clamp(rate->perSecond() * static_cast<double>(period.count()), 1.0, kMost));
}

} // namespace

std::optional<std::int64_t> amountIn(const Quotas& quotas, Limit limit) {
    using namespace std::chrono_literals;
    switch (limit) {
    case Limit::Memory: return quotas.memory;
    case Limit::Cpu:
        return quotas.cpu ? std::optional<std::int64_t>(std::llround(*quotas.cpu * 1000)) : std::nullopt;
    case Limit::Disk: return quotas.disk;
    case Limit::Io: return amountInPeriod(quotas.io, 1s);
    case Limit::Calls: return amountInPeriod(quotas.calls, 1h);
    case Limit::Egress: return amountInPeriod(quotas.egress, 1h);
    default: return std::nullopt;
    }
}

std::string formatAmount(Limit limit, std::int64_t amount) {
    using namespace std::chrono_literals;
    switch (limit) {
    case Limit::Processes: return std::to_string(amount);
    case Limit::Timeout: return formatDuration(Duration(amount));
    case Limit::Cpu: return fmt::format("{:g}", static_cast<double>(amount) / 1000);
    case Limit::Io: return formatRate({amount, 1s}, Counting::Bytes);
    case Limit::Egress: return formatRate({amount, 1h}, Counting::Bytes);
    case Limit::Calls:
        return formatRate(amount % 60 == 0 ? Rate{amount / 60, 1min} : Rate{amount, 1h}, Counting::Things);
    default: return formatSize(amount);
    }
}

bool Obstacle::isSystemCall() const {
    return !capability && rule == kSystemCallRule;
}

std::optional<Limit> Obstacle::limit() const {
    if (capability || !rule.starts_with(kLimitRulePrefix)) return std::nullopt;
    return fromName<Limit>(rule.substr(kLimitRulePrefix.size()));
}

Obstacle refusedSystemCall(std::string name) {
    std::string reason(familyOf(name).reason);
    return {.target = std::move(name), .rule = std::string(kSystemCallRule), .reason = std::move(reason)};
}

Obstacle reachedLimit(Limit limit, std::int64_t amount) {
    Obstacle obstacle{.rule = fmt::format("{}{}", kLimitRulePrefix, nameOf(limit)), .amount = amount};
    const std::string text = formatAmount(limit, amount);
    switch (limit) {
    case Limit::Processes:
        obstacle.reason =
            fmt::format("It reached the limit of {} processes and threads, so some could not start.", amount);
        break;
    case Limit::Timeout: obstacle.reason = fmt::format("It was ended at its time limit of {}.", text); break;
    case Limit::Output:
        obstacle.reason =
            fmt::format("It was ended after {} MiB of output. Send large output to a file.", amount >> 20);
        break;
    case Limit::Memory:
        obstacle.reason = fmt::format(
            "It was ended because the agent's commands passed their limit of {} of memory.", text);
        break;
    case Limit::Cpu:
        obstacle.reason = fmt::format("It was slowed down to the agent's CPU limit of {} {}.", text,
                                      amount == 1000 ? "core" : "cores");
        break;
    case Limit::Disk:
        obstacle.reason = amount == 0
                              ? "It was ended because it was filling the disk, which is nearly full."
                              : fmt::format("The agent's staged files, HOME and temporary files are past "
                                            "their limit of {}. Delete some to write more.",
                                            text);
        break;
    case Limit::Io:
        obstacle.reason = fmt::format("It was slowed down to the agent's disk I/O limit of {}.", text);
        break;
    case Limit::Calls:
        obstacle.reason = fmt::format("The agent reached its limit of calls, {}.", text);
        break;
    case Limit::Egress:
        obstacle.reason = fmt::format("The agent reached its limit of data sent, {}.", text);
        break;
    }
    return obstacle;
}

Obstacle hiddenPath(Capability capability, std::string path, const Verdict& verdict) {
    Obstacle obstacle{capability, std::move(path), verdict.rule, verdict.reason};
    if (verdict.decision != Decision::Ask) return obstacle;
    const std::string_view state = capability == Capability::FsRead ? "hidden from" : "not writable in";
    obstacle.reason =
        verdict.cause == protocol::AskCause::NoRule
            ? fmt::format("This path lies outside the workspace, so it is {} the sandbox until a person or a "
                          "rule allows it.",
                          state)
            : fmt::format("{} Until then it is {} the sandbox.", verdict.reason, state);
    return obstacle;
}

std::optional<std::string_view> adviceBeyondPolicy(const Obstacle& obstacle) {
    if (obstacle.isSystemCall()) return familyOf(obstacle.target).advice;
    // The rule for the rate also refuses too many calls at once, and then there is no amount.
    if (obstacle.limit() == Limit::Calls && obstacle.amount == 0) return "No setting raises this limit.";
    for (const auto& [rule, advice] : kAdviceByRule)
        if (rule.ends_with('.') ? obstacle.rule.starts_with(rule) : obstacle.rule == rule) return advice;
    return std::nullopt;
}

} // namespace gatehouse::policy
