#include "broker/policy/narrowing.h"

#include "broker/policy/spelling.h"
#include "broker/policy/subject.h"
#include "broker/policy/verdicts.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::policy {
namespace {

const Warrant* linkBefore(const Warrant& link) {
    return link.giver ? link.giver->warrant.get() : nullptr;
}

/// The nearest link of the subject's chain that `excludes` something, or null.
const Warrant* findLink(const Subject& subject, const auto& excludes) {
    const Warrant* link = subject.warrant.get();
    while (link && !excludes(*link))
        link = linkBefore(*link);
    return link;
}

bool isUnderAny(std::string_view path, const std::vector<std::string>& folders) {
    return std::ranges::any_of(folders, [&](const std::string& folder) { return isWithin(path, folder); });
}

const Warrant* linkWithout(const Subject& subject, std::string_view path) {
    if (isWithin(path, kScratchWorkspace)) return nullptr;
    return findLink(subject, [&](const Warrant& link) {
        return link.bounds.paths && !isUnderAny(path, *link.bounds.paths);
    });
}

const Warrant* linkWithPaths(const Subject& subject) {
    return findLink(subject, [](const Warrant& link) { return link.bounds.paths.has_value(); });
}

const Warrant* linkWithHosts(const Subject& subject) {
    return findLink(subject, [](const Warrant& link) { return link.bounds.hosts.has_value(); });
}

/// Programs must still start: the system's, and a server from its own `read` list.
bool isNeededToRun(const Contents& contents, const Subject& subject, std::string_view path) {
    const ServerTable* server = contents.serverOf(subject);
    if ((!server || server->settings.seesWorkspace) && !projectFolderOf(subject, path).empty()) return false;
    return isUnderAny(path, subject.system) ||
           (server && isUnderAny(path, contents.serverProfileOf(subject).value_or(Profile()).read));
}

std::optional<Verdict> deniedBy(const Warrant* link, std::string_view list, std::string_view what) {
    if (!link) return std::nullopt;
    return verdicts::byWarrant(*link, list, what);
}

void keepCommon(std::vector<std::string>& own, const std::vector<std::string>& givers) {
    std::erase_if(own, [&](const std::string& name) { return std::ranges::count(givers, name) == 0; });
}

Writes stricterWrites(Writes one, Writes other) {
    for (const Writes strictest : {Writes::None, Writes::Staged, Writes::Auto})
        if (one == strictest || other == strictest) return strictest;
    return Writes::Direct;
}

} // namespace

std::shared_ptr<const Subject> giverOf(const Subject& subject) {
    if (!subject.warrant || !subject.warrant->giver) return nullptr;
    if (subject.server.empty()) return subject.warrant->giver;
    Subject server = *subject.warrant->giver;
    server.server = subject.server;
    server.preset.reset();
    return std::make_shared<const Subject>(std::move(server));
}

std::optional<Verdict> beyondTools(const Subject& subject, std::string_view tool) {
    // A server's resources and prompts, which are "SERVER__resources/read" and the like, match as its tools
    // do.
    const auto lacksIt = [&](const Warrant& link) {
        return link.bounds.tools && !anyMatches(link.toolGlobs, tool);
    };
    return deniedBy(findLink(subject, lacksIt), "tools", "This tool is not among");
}

std::optional<Verdict> beyondBounds(const Contents& contents, const Subject& subject, Capability capability,
                                    std::string_view target) {
    if (!subject.warrant) return std::nullopt;
    switch (capability) {
    case Capability::FsRead:
    case Capability::FsWrite: {
        const Warrant* link = linkWithout(subject, target);
        if (link && capability == Capability::FsRead && isNeededToRun(contents, subject, target)) break;
        return deniedBy(link, "paths", "This path is not among");
    }
    case Capability::NetConnect: {
        const std::string host = canonicalHost(target);
        const auto lacksIt = [&](const Warrant& link) {
            return link.bounds.hosts && !anyMatches(link.hostGlobs, host);
        };
        return deniedBy(findLink(subject, lacksIt), "hosts", "This host is not among");
    }
    case Capability::ToolCall: return beyondTools(subject, target);
    case Capability::NetListen:
        return deniedBy(linkWithHosts(subject), "hosts", "An open port would reach beyond");
    case Capability::HostExec: {
        constexpr std::string_view kUnconfined = "A command outside the sandbox could not be kept to";
        if (const Warrant* link = linkWithPaths(subject)) return deniedBy(link, "paths", kUnconfined);
        return deniedBy(linkWithHosts(subject), "hosts", kUnconfined);
    }
    case Capability::ChangesApply:
        return deniedBy(linkWithout(subject, target), "paths",
                        "Only the user can apply the staged changes, since they may lie beyond");
    // A command stays in the sandbox, a secret goes only where a connection may, and a spawned agent
    // inherits the bounds.
    case Capability::Exec:
    case Capability::SecretUse:
    case Capability::AgentSpawn: break;
    }
    return std::nullopt;
}

bool mayReachServer(const Subject& subject, std::string_view server) {
    if (!subject.warrant) return true;
    const std::string start = asToolName(server) + "__";
    const auto mayMatch = [&](const Glob& glob) {
        return glob.prefix().starts_with(start) || start.starts_with(glob.prefix());
    };
    return !findLink(subject, [&](const Warrant& link) {
        return link.bounds.tools && std::ranges::none_of(link.toolGlobs, mayMatch);
    });
}

std::vector<std::string> handedPaths(const Subject& subject) {
    std::vector<std::string> common;
    for (const Warrant* link = subject.warrant.get(); link; link = linkBefore(*link))
        if (link->bounds.paths)
            std::ranges::copy_if(*link->bounds.paths, std::back_inserter(common),
                                 [&](const std::string& path) { return !linkWithout(subject, path); });
    std::ranges::sort(common);
    std::vector<std::string> outermost;
    for (std::string& path : common)
        if (!isUnderAny(path, outermost)) outermost.push_back(std::move(path));
    return outermost;
}

bool hasPartOfWorkspace(const Subject& subject) {
    return linkWithout(subject, subject.workspace) != nullptr;
}

std::string_view projectFolderOf(const Subject& subject, std::string_view path) {
    if (isWithin(path, subject.workspace)) return subject.workspace;
    for (const std::string& folder : subject.gitFolders)
        if (isWithin(path, folder)) return folder;
    return {};
}

Verdict stricterOf(Verdict own, Verdict givers) {
    const auto strictness = [](const Verdict& verdict) {
        return std::pair(verdict.decision, !verdict.rememberable);
    };
    const bool inspects = own.inspects || givers.inspects;
    if (strictness(givers) > strictness(own)) {
        own = std::move(givers);
        // These name a setting, and changing the subject's own would not help.
        if (own.rule == "writes" || own.rule == "server.workspace") own.rule.insert(0, "warrant.");
        constexpr std::string_view kInherited =
            " That holds for the agent that started this one, and so for it.";
        if (!own.reason.ends_with(kInherited)) own.reason += kInherited;
    }
    own.inspects = inspects;
    return own;
}

AgentSettings narrowed(AgentSettings own, const Subject& subject, const AgentSettings* givers) {
    const Bounds& bounds = subject.warrant->bounds;
    if (bounds.paths || bounds.hosts) own.outside = false;
    // What it left in a shared HOME, such as a .bashrc, would run in sessions that have more.
    if (givers || (subject.server.empty() && (bounds.tools || bounds.paths || bounds.hosts)))
        own.home = HomeSharing::Session;
    if (!givers) return own;

    own.writes = stricterWrites(own.writes, givers->writes);
    own.outside = own.outside && givers->outside;
    own.trace = own.trace || givers->trace;
    own.isolation = std::max(own.isolation, givers->isolation);
    own.processes = std::min(own.processes, givers->processes);
    if (givers->timeout) own.timeout = std::min(*givers->timeout, own.timeout.value_or(*givers->timeout));
    keepCommon(own.env, givers->env);
    keepCommon(own.secrets, givers->secrets);
    return own;
}

} // namespace gatehouse::policy
