#include "broker/policy/rule.h"

#include "broker/policy/spelling.h"
#include "broker/protocol/endpoint.h"

#include <algorithm>

namespace gatehouse::policy {
namespace {

bool anyCovers(const std::vector<PathMatch>& paths, std::string_view path, std::string_view workspace) {
    return std::ranges::any_of(paths,
                               [&](const PathMatch& one) { return one.pattern.covers(path, workspace); });
}

} // namespace

bool Rule::governs(Capability wanted) const {
    return capability == wanted ||
           (wanted == Capability::FsRead && capability == Capability::FsWrite && decision == Decision::Allow);
}

bool Rule::isFor(const Subject& subject) const {
    if (!isAmong(subject, agents, workspaces)) return false;
    if (!servers.empty()) return !subject.server.empty() && anyMatches(servers, subject.server);
    // What an agent is kept from, its servers are kept from. Its files are not theirs, though.
    return subject.server.empty() || decision == Decision::Deny ||
           (decision == Decision::Ask && targetIsPath(capability)) || capability == Capability::NetConnect ||
           capability == Capability::SecretUse;
}

bool Rule::fits(const json::object& given) const {
    return std::ranges::all_of(arguments,
                               [&](const ArgumentMatch& one) { return one.fits(given, decision); });
}

bool Rule::isInForce(Time now) const {
    return (!expires || now < *expires) && (!hours || hours->includes(now));
}

bool Rule::matches(std::string_view target, std::string_view workspace) const {
    return anyCovers(paths, target, workspace) || anyMatches(texts, target);
}

bool Rule::namesAddress(std::string_view target) const {
    return std::ranges::any_of(texts, [&](const Glob& glob) {
        return !glob.prefix().empty() && glob.prefix() != "[" && glob.matches(target);
    });
}

bool isAmong(const Subject& subject, const std::vector<Glob>& agents,
             const std::vector<PathMatch>& workspaces) {
    return (agents.empty() || anyMatches(agents, subject.agent)) &&
           (workspaces.empty() || anyCovers(workspaces, subject.workspace, {}));
}

std::string canonicalHost(std::string_view target) {
    if (const auto endpoint = protocol::Endpoint::parse(target)) return endpoint->text();
    std::string host = lowerCase(target);
    if (const std::size_t dot = host.rfind(".:"); dot != std::string::npos) host.erase(dot, 1);
    return host;
}

} // namespace gatehouse::policy
