#include "app/admin/doctor/doctor.h"

#include "app/admin/doctor/levels.h"
#include "app/admin/doctor/remedies.h"
#include "app/admin/doctor/trial.h"
#include "app/shared/desktop.h"
#include "app/shared/output.h"
#include "broker/audit/delivery.h"
#include "broker/audit/index/folder.h"
#include "broker/audit/index/update.h"
#include "broker/audit/ledger.h"
#include "broker/audit/write_access.h"
#include "broker/consent/grants.h"
#include "broker/policy/doubts.h"
#include "broker/policy/load.h"
#include "broker/protocol/client.h"
#include "broker/protocol/text.h"
#include "sandbox/account.h"
#include "sandbox/cgroup.h"
#include "sandbox/kernel.h"
#include "sandbox/os/files.h"

#include <fmt/format.h>

#include <sys/socket.h>

#include <algorithm>

namespace gatehouse::app {
namespace {

Finding checkPrograms() {
    using enum protocol::Program;
    for (const protocol::Program program : {Broker, Worker, Files})
        if (const std::string path = programPath(program); ::access(path.c_str(), X_OK) != 0)
            return {"programs", Health::Problem, path + " is missing", "Install Gatehouse again."};
    return {"programs", Health::Ok, programPath(CommandLine)};
}

Finding checkState(const protocol::Home& home) {
    if (const auto prepared = home.prepare(); !prepared)
        return {"state", Health::Problem, prepared.error().message};
    if (const auto writable = audit::checkWritable(home); !writable)
        return {"state", Health::Problem, writable.error().message};
    if (const auto opened = audit::Ledger::rehearseOpening(home); !opened)
        return {"state", Health::Problem, audit::explainedForWriter(home, opened.error()).error().message};
    if (const auto grants = consent::loadGrants(home.inState(consent::kGrantsFile)); !grants)
        return {"state", Health::Problem, grants.error().message};
    return {"state", Health::Ok, home.state};
}

Finding checkIndex(const protocol::Home& home) {
    const std::string fix = "A running broker mends the search index. If this stays, `gatehouse index` does, "
                            "or says why it cannot.";
    if (const auto known = audit::checkIndexFormat(home); !known)
        return {"index", Health::Note, known.error().message};
    const auto backlog = audit::unindexedEvents(home);
    if (!backlog) return {"index", Health::Note, backlog.error().message};
    // The broker lets the newest events wait, and may be at work on the batch before.
    if (*backlog >= 2 * audit::kEventsWorthIndexing)
        return {"index", Health::Note,
                fmt::format("{} are not indexed, so searches are slower", counted(*backlog, "event")), fix};
    if (audit::isIndexDamageReported(home))
        return {"index", Health::Note, "a part of it could not be read, so searches are slower", fix};
    return {"index", Health::Ok, "up to date"};
}

Finding checkPolicy(const protocol::Home& home) {
    const auto sources = policy::readSources(home);
    const auto loaded = sources ? policy::load(*sources, home) : Failure(sources.error());
    if (!loaded) return {"policy", Health::Problem, loaded.error().message};
    if (const auto doubts = policy::doubtsAbout(home); !doubts.empty())
        return {"policy", Health::Note, doubts.front().line(),
                "`gatehouse policy check` lists each warning."};
    const std::string own = sources->user ? home.policyFile() : "none, so the defaults hold";
    return {"policy", Health::Ok,
            sources->admin ? fmt::format("{}; and the admin's, {}", own, home.adminPolicy) : own};
}

Finding checkSandbox(const protocol::Home& home) {
    if (const auto tried = trySandbox(home); !tried) {
        // The worker's errors end by sending people here.
        const std::string& message = tried.error().message;
        return {"sandbox", Health::Problem, message.substr(0, message.find("; `gatehouse doctor`")),
                remedyFor(tried.error())};
    }
    if (appArmorRestricts() && ::access("/etc/apparmor.d/gatehouse-worker", F_OK) != 0)
        return {"sandbox", Health::Note,
                "it works from here, perhaps by this terminal's own AppArmor profile", appArmorRemedy()};
    const std::string standIn =
        sandbox::isMachineRoot() ? fmt::format("; root's run as user {}", sandbox::kStandInId) : "";
    return {"sandbox", Health::Ok, "namespaces, seccomp and staged writes work" + standIn};
}

Finding checkLandlock() {
    const int version = sandbox::landlockVersion();
    if (version >= sandbox::kFirstUsefulLandlock)
        return {"landlock", Health::Ok, fmt::format("version {}", version)};
    return {"landlock", Health::Note, "not available, so the mounts alone decide what can be written",
            "For a second wall, use Linux 5.19 or later with \"landlock\" in its lsm= boot option."};
}

Finding checkWatches() {
    if (sandbox::upperLayerReportsWrites())
        return {"stages", Health::Ok, "watches tell what each call changed"};
    return {"stages", Health::Note,
            "this kernel does not report staged writes, so every call compares the whole stage",
            "With tens of thousands of staged files, calls are quicker on Linux 6.5 or later."};
}

std::optional<pid_t> runningBroker(const protocol::Home& home) {
    auto socket = protocol::connectToBroker(home, protocol::Door::Control);
    ucred peer{};
    socklen_t size = sizeof peer;
    if (!socket || ::getsockopt(socket->get(), SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0)
        return std::nullopt;
    return peer.pid;
}

Finding checkQuotas(const protocol::Home& home) {
    const auto broker = runningBroker(home);
    if (const auto group = broker ? sandbox::Cgroup::takenOverBy(*broker) : std::nullopt)
        return {"quotas", Health::Ok,
                fmt::format("held by the cgroup {} ({}), and all else by watching", group->path(),
                            fmt::join(group->controllers(), ", "))};
    if (!sandbox::Cgroup::of(::getpid()))
        return {"quotas", Health::Ok, "held by watching the processes, since this machine has no cgroup v2"};
    return {"quotas", Health::Note,
            "held by watching the processes, so a command can pass a limit for a moment", cgroupRemedy(home)};
}

Finding checkConsole() {
    const auto console = findConsole();
    return console ? Finding{"console", Health::Ok, *console}
                   : Finding{"console", Health::Note, console.error().message};
}

/// It goes by what the broker last saved, and so sends nothing itself.
Finding checkDestination(const audit::Delivery& delivery) {
    if (!delivery.problem.empty())
        return {
            "forward", Health::Problem, fmt::format("{}: {}", delivery.url, delivery.problem),
            fmt::format("Mend {}, or its entry under [audit] in the policy. The broker keeps trying while it "
                        "runs, and then sends all that was missed.",
                        delivery.url)};
    if (delivery.settled == 0)
        return {"forward", Health::Note,
                delivery.url + " has confirmed nothing yet; it is sent to while the broker runs"};
    return {"forward", Health::Ok,
            fmt::format("{} has a checkpoint over {}", delivery.url, counted(delivery.anchored, "event"))};
}

void printFindings(const std::vector<Finding>& findings) {
    for (const Finding& finding : findings)
        fmt::print("{:<8} {:<9} {}\n", nameOf(finding.health), finding.check,
                   protocol::printable(finding.detail, protocol::Layout::Paragraph));
    // Not indented, so that the commands can be pasted.
    for (const Finding& finding : findings)
        if (!finding.fix.empty())
            fmt::print("\n{}\n", protocol::printable(finding.fix, protocol::Layout::Paragraph));
}

json::object findingsAsJson(const std::vector<Finding>& findings, bool healthy) {
    json::array checks;
    for (const Finding& finding : findings)
        checks.push_back(
            json::object{{"name", finding.check},
                         {"status", nameOf(finding.health)},
                         {"detail", finding.detail},
                         {"fix", finding.fix.empty() ? json::value() : json::value(finding.fix)}});
    return {{"ok", healthy}, {"checks", checks}};
}

Result<> examine(const Invocation& given) {
    std::vector<Finding> findings{checkPrograms(),         checkState(given.home),   checkIndex(given.home),
                                  checkPolicy(given.home), checkSandbox(given.home), checkLandlock(),
                                  checkWatches(),          checkQuotas(given.home),  checkConsole()};
    std::ranges::move(checkStrongerLevels(given.home), std::back_inserter(findings));
    if (const auto deliveries = audit::readDeliveries(given.home))
        std::ranges::transform(*deliveries, std::back_inserter(findings), checkDestination);
    const bool healthy = std::ranges::count(findings, Health::Problem, &Finding::health) == 0;
    if (given.has("--json"))
        printJson(findingsAsJson(findings, healthy));
    else
        printFindings(findings);
    return healthy ? Result<>() : refuse("");
}

} // namespace

void addDoctorCommand(Command& program) {
    program.add("doctor", "Check this machine, and print the fix for each problem").json().runs(examine);
}

} // namespace gatehouse::app
