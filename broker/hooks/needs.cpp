#include "broker/hooks/needs.h"

#include "broker/mediation/authorizer.h"
#include "broker/mediation/session.h"
#include "broker/net/fetch/url.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <climits>

namespace gatehouse::hooks {
namespace {

using clients::Action;
using clients::Deed;
using mediation::Call;
using mediation::Need;

Capability fileCapability(const Action& action) {
    return action.deed == Deed::Write ? Capability::FsWrite : Capability::FsRead;
}

/// Absolute, with any ".." still in it.
std::string spelledOut(const std::string& target, const std::string& folder, const Call& call) {
    const std::string path = expandHome(target, call.session.around.account.home);
    return path.starts_with('/') ? path : fmt::format("{}/{}", folder, path);
}

Needs commandNeeds(Capability capability, const Call& call, const Action& action, const std::string& folder) {
    const json::object& input = call.arguments();
    const std::string start = normalPath(textAt(input, "dir_path"), normalPath(folder));
    Needs needs;
    for (const std::string& command : action.targets)
        needs.push_back({.capability = capability,
                         .target = command,
                         .details = start == call.session.subject().workspace ? "" : "cwd: " + start,
                         .reason = textAt(input, "description")});
    return needs;
}

Need toolNeed(const Call& call, const Action& action) {
    return {.capability = Capability::ToolCall, .target = action.targets.front(), .use = {call.arguments()}};
}

void addOnce(Needs& needs, Need need) {
    if (std::ranges::count(needs, need.target, &Need::target) == 0) needs.push_back(std::move(need));
}

Result<Needs> hostNeeds(const Action& action) {
    Needs needs;
    for (const std::string& written : action.targets) {
        // JavaScript ends the host at one, so "https://a\@b" is a to the client.
        if (written.contains('\\')) return badInput("A URL may not hold a backslash. Write it as %5C.");
        auto parsed = net::Url::parse(written);
        if (!parsed) return badInput("A URL cannot be read: {}.", parsed.error().message);
        net::Url& url = *parsed;
        // So that one rule covers the desktop's port for a sandboxed agent and for this one.
        if (protocol::isLocalHost(url.endpoint.host)) url.endpoint.host = protocol::kDesktopHost;
        addOnce(needs, {Capability::NetConnect, url.endpoint.text()});
    }
    return needs;
}

/// A link in /proc, such as "self", leads elsewhere from the broker than from the client.
std::optional<std::string> linkInProcOn(const std::string& path, int linksLeft = 40) {
    std::string reached = "/";
    for (const std::string& step : componentsOf(path)) {
        std::string next = normalPath(step, reached);
        if (const auto target = readLink(AT_FDCWD, next)) {
            if (isWithin(next, "/proc") || linksLeft == 0) return next;
            const std::string onward = target->starts_with('/') ? *target : reached + '/' + *target;
            if (auto found = linkInProcOn(onward, linksLeft - 1)) return found;
            next = resolveLinks(next).value_or(next);
        }
        reached = std::move(next);
    }
    return std::nullopt;
}

/// Blocks.
Result<Needs> realFileNeeds(const Call& call, const Action& action, const std::string& folder,
                            const policy::Policy& policy, Hazards& hazards) {
    const Capability capability = fileCapability(action);
    Needs needs;
    for (const std::string& target : action.targets) {
        const std::string spelled = spelledOut(target, folder, call);
        if (spelled.size() >= PATH_MAX) return badInput("A path may have {} bytes.", PATH_MAX - 1);
        const std::string plain = normalPath(spelled);
        // A denied name is not even looked at.
        if (policy.decide(call.session.subject(), capability, plain, currentTime()).decision ==
            Decision::Deny)
            return Needs{{capability, plain}};
        if (action.guessesPath && !target.starts_with('/') && ::access(plain.c_str(), F_OK) != 0)
            return badInput("There is no such file in the current folder. Give its absolute path.");

        // The kernel reads ".." after a link, and a client may drop it before.
        for (const std::string& reading : std::set{plain, spelled}) {
            const std::string real = TRY(resolveLinks(reading));
            if (const auto link = linkInProcOn(reading)) return Needs{{capability, *link}};
            struct stat status{};
            Need need{capability, real, ::stat(real.c_str(), &status) == 0 && S_ISDIR(status.st_mode)};
            std::string hazard;
            if (action.deed == Deed::Write) hazard = hazards.ofWriting(real);
            if (action.deed == Deed::Write && hazard.empty() && plain != real)
                hazard = hazards.ofWriting(plain);
            if (action.deed == Deed::Search && need.targetIsFolder)
                hazard = hazards.ofSearching(real, policy);
            if (!hazard.empty()) need.warnings.push_back(std::move(hazard));
            addOnce(needs, std::move(need));
        }
    }
    return needs;
}

/// Outside the workspace a path may be the sandbox's own, as its HOME and /tmp are, whatever the policy says
/// of the real one.
Needs sandboxedFileNeeds(const Call& call, const Action& action, const std::string& folder) {
    Needs needs;
    for (const std::string& target : action.targets) {
        Need need{fileCapability(action), normalPath(spelledOut(target, folder, call))};
        const Decision decision = mediation::decide(call.session, need).verdict.decision;
        if (decision == Decision::Allow ||
            (decision == Decision::Deny && isWithin(need.target, call.session.subject().workspace)))
            addOnce(needs, std::move(need));
    }
    return needs;
}

} // namespace

Task<Result<Needs>> needsOutside(Call& call, const Action& action, const std::string& folder,
                                 Hazards& hazards) {
    if (action.deed == Deed::Bookkeeping) co_return Needs();
    if (action.deed == Deed::Shell) co_return commandNeeds(Capability::HostExec, call, action, folder);
    if (action.deed == Deed::Fetch) co_return hostNeeds(action);
    if (action.deed == Deed::Other) co_return Needs(1, toolNeed(call, action));
    const std::shared_ptr<const policy::Policy> policy = call.session.services.policy.current();
    co_return co_await call.session.services.loop.offload(
        [&] { return realFileNeeds(call, action, folder, *policy, hazards); });
}

Needs needsInside(const Call& call, const Action& action, const std::string& folder) {
    if (action.deed == Deed::Bookkeeping || action.deed == Deed::Fetch) return {};
    if (action.deed == Deed::Shell) return commandNeeds(Capability::Exec, call, action, folder);
    if (action.deed != Deed::Other) return sandboxedFileNeeds(call, action, folder);
    // It runs in the sandbox too, so it is asked about only if the policy says to.
    const Need need = toolNeed(call, action);
    return mediation::decide(call.session, need).verdict.rule == "default.tool.call" ? Needs() : Needs{need};
}

} // namespace gatehouse::hooks
