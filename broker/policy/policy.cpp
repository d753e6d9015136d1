#include "broker/policy/policy.h"

#include "broker/policy/narrowing.h"
#include "broker/policy/question.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::policy {
namespace {

/// Of what the policy says for the subject itself, for its giver, and so on.
Verdict strictestInChain(const Subject& subject, const auto& verdictOn) {
    Verdict verdict = verdictOn(subject);
    for (auto giver = giverOf(subject); giver; giver = giverOf(*giver))
        verdict = stricterOf(std::move(verdict), verdictOn(*giver));
    return verdict;
}

bool holdsForAnyInChain(const Subject& subject, const auto& holds) {
    if (holds(subject)) return true;
    const auto giver = giverOf(subject);
    return giver && holdsForAnyInChain(*giver, holds);
}

AgentSettings ownSettings(const Contents& contents, const Subject& subject) {
    if (const auto own = contents.serverProfileOf(subject)) return own->settings;
    const Profile& profile = contents.profileOf(subject.agent);
    return subject.preset ? profile.settingsWith(*subject.preset) : profile.settings;
}

} // namespace

ConsentSettings Policy::consent() const {
    return m_contents->consent;
}

const NetworkSettings& Policy::network() const {
    return m_contents->network;
}

const AuditSettings& Policy::audit() const {
    return m_contents->audit;
}

const std::optional<GuardModel>& Policy::guardModel() const {
    return m_contents->guardModel;
}

AgentSettings Policy::settingsFor(const std::string& agent) const {
    return m_contents->profileOf(agent).settings;
}

AgentSettings Policy::settingsFor(const Subject& subject) const {
    if (!subject.warrant) return ownSettings(*m_contents, subject);
    const auto giver = giverOf(subject);
    const AgentSettings givers = giver ? settingsFor(*giver) : AgentSettings();
    return narrowed(ownSettings(*m_contents, subject), subject, giver ? &givers : nullptr);
}

std::vector<ServerSettings> Policy::serversFor(const Subject& subject) const {
    std::vector<ServerSettings> found;
    for (const auto& [name, server] : m_contents->servers) {
        const auto lacksIt = [&](const Subject& link) {
            return !isAmong(link, server.agents, server.workspaces);
        };
        if (holdsForAnyInChain(subject, lacksIt) || !mayReachServer(subject, name)) continue;
        ServerSettings& settings = found.emplace_back(server.settings);
        std::erase_if(settings.realSecrets, [&](const auto& entry) {
            return holdsForAnyInChain(subject, [&](const Subject& link) {
                return !m_contents->profileOf(link.agent).adminSecrets.admits(entry.second);
            });
        });
    }
    return found;
}

bool Policy::seesWorkspace(const Subject& subject) const {
    const ServerTable* server = m_contents->serverOf(subject);
    return !server || server->settings.seesWorkspace;
}

bool Policy::mayInspect(const Subject& subject) const {
    return holdsForAnyInChain(subject, [&](const Subject& link) {
        return std::ranges::any_of(m_contents->rules,
                                   [&](const Rule& rule) { return rule.inspects && rule.isFor(link); });
    });
}

Verdict Policy::decideTool(const Subject& subject, std::string_view tool) const {
    if (auto denial = beyondTools(subject, tool)) return std::move(*denial);
    return strictestInChain(subject, [&](const Subject& link) { return aboutTool(*m_contents, link, tool); });
}

Verdict Policy::decide(const Subject& subject, Capability capability, std::string_view target,
                       Time now) const {
    if (capability == Capability::ToolCall) return decideCall(subject, target, {}, now);
    if (auto denial = beyondBounds(*m_contents, subject, capability, target)) return std::move(*denial);
    return strictestInChain(subject, [&](const Subject& link) {
        return aboutTarget(*m_contents, link, capability, target, now);
    });
}

Verdict Policy::decideCall(const Subject& subject, std::string_view tool, const ToolUse& use,
                           Time now) const {
    if (auto denial = beyondTools(subject, tool)) return std::move(*denial);
    return strictestInChain(
        subject, [&](const Subject& link) { return aboutCall(*m_contents, link, tool, use, now); });
}

/// A warrant's `hosts` have had their say about the name.
Verdict Policy::decideAddress(const Subject& subject, std::string_view target, Reach reach, Time now) const {
    const std::string address = canonicalHost(target);
    return strictestInChain(
        subject, [&](const Subject& link) { return aboutAddress(*m_contents, link, address, reach, now); });
}

std::string Policy::activeFileRules(const Subject& subject, Time now) const {
    std::string active;
    // The same for an agent and its servers, since they share a stage, whose mask follows the newest rules.
    for (const Rule& rule : m_contents->rules)
        if (targetIsPath(rule.capability) && (rule.hours || rule.expires) &&
            holdsForAnyInChain(
                subject, [&](const Subject& link) { return isAmong(link, rule.agents, rule.workspaces); }))
            active += rule.isInForce(now) ? '1' : '0';
    return active;
}

std::vector<Landmark> Policy::landmarks(const Subject& subject, Time now) const {
    std::vector<Landmark> found;
    const auto add = [&](const auto& paths, Capability capability, Decision decision) {
        for (const std::string_view path : paths)
            found.push_back({PathPattern::literal(std::string(path)), capability, decision});
    };
    add(kKernelFolders, Capability::FsRead, Decision::Deny);
    add(m_contents->ownFolders, Capability::FsRead, Decision::Deny);
    add(m_contents->credentialStores, Capability::FsRead, Decision::Deny);
    add(subject.moved.credentials, Capability::FsRead, Decision::Deny);
    const std::optional<Profile> server = m_contents->serverProfileOf(subject);
    if (subject.preset || server) {
        add(m_contents->clientFolders, Capability::FsRead, Decision::Deny);
        add(subject.moved.clientFolders, Capability::FsRead, Decision::Deny);
    }
    if (!seesWorkspace(subject) || hasPartOfWorkspace(subject))
        add(std::views::single(subject.workspace), Capability::FsRead, Decision::Deny);
    for (const std::string& folder : subject.gitFolders)
        if (!seesWorkspace(subject) || beyondBounds(*m_contents, subject, Capability::FsRead, folder))
            add(std::views::single(folder), Capability::FsRead, Decision::Deny);
    add(subject.system, Capability::FsWrite, Decision::Deny);
    add(server ? server->read : m_contents->profileOf(subject.agent).read, Capability::FsRead,
        Decision::Allow);

    for (const Rule& rule : m_contents->rules) {
        if (!targetIsPath(rule.capability) || !rule.isFor(subject) || !rule.isInForce(now)) continue;
        for (const auto& [pattern, spelledOut] : rule.paths) {
            const bool isRelative = pattern.anchor() == PathPattern::Anchor::Workspace;
            found.push_back(
                {isRelative ? pattern.movedTo(normalPath(subject.workspace + pattern.prefix())) : pattern,
                 rule.capability, rule.decision});
        }
    }
    if (const auto giver = giverOf(subject))
        std::ranges::move(landmarks(*giver, now), std::back_inserter(found));
    return found;
}

} // namespace gatehouse::policy
