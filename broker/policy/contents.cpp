#include "broker/policy/contents.h"

#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::policy {
namespace {

/// Those of `folders` that lie in one of `bounds`.
std::vector<std::string> foldersWithin(std::vector<std::string> folders,
                                       const std::vector<std::string>& bounds) {
    std::erase_if(folders, [&](const std::string& folder) {
        return std::ranges::none_of(bounds,
                                    [&](const std::string& bound) { return isWithin(folder, bound); });
    });
    return folders;
}

std::vector<std::string> commonFolders(const std::vector<std::string>& one,
                                       const std::vector<std::string>& other) {
    std::vector<std::string> common = foldersWithin(one, other);
    std::ranges::move(foldersWithin(other, one), std::back_inserter(common));
    return common;
}

template <typename Amount, typename Measure = std::identity>
std::optional<Amount> smallerLimit(std::optional<Amount> one, std::optional<Amount> other,
                                   Measure measure = {}) {
    if (one && other) return std::ranges::min(*one, *other, {}, measure);
    return one ? one : other;
}

/// The slower rate counts, with no greater a burst than either allows.
std::optional<Rate> slowerRate(std::optional<Rate> one, std::optional<Rate> other) {
    std::optional<Rate> slower = smallerLimit(one, other, &Rate::perSecond);
    if (!one || !other) return slower;
    const std::int64_t burst = std::min(one->amount, other->amount);
    if (burst == slower->amount) return slower;
    const std::chrono::duration<double> period(static_cast<double>(burst) / slower->perSecond());
    return Rate{burst, std::chrono::ceil<Duration>(period)};
}

Quotas mergeQuotas(const Quotas& user, const Quotas& admin) {
    return {.memory = smallerLimit(user.memory, admin.memory),
            .cpu = smallerLimit(user.cpu, admin.cpu),
            .disk = smallerLimit(user.disk, admin.disk),
            .io = slowerRate(user.io, admin.io),
            .calls = slowerRate(user.calls, admin.calls),
            .egress = slowerRate(user.egress, admin.egress)};
}

AgentSettings mergeSettings(const AgentTable& user, const AgentTable& admin) {
    AgentSettings settings;
    settings.isolation = std::max(user.isolation, admin.isolation).value_or(settings.isolation);
    settings.writes = admin.writes.value_or(user.writes.value_or(settings.writes));
    settings.home = admin.home.value_or(user.home.value_or(settings.home));
    settings.outside = admin.outside.value_or(user.outside.value_or(settings.outside));
    settings.trace = admin.trace.value_or(user.trace.value_or(settings.trace));
    settings.requiresToken = admin.requiresToken.value_or(user.requiresToken.value_or(false));
    settings.command = admin.command.value_or(user.command.value_or(settings.command));

    if (user.secrets) settings.secrets = NameLimit{admin.secrets}.filter(*user.secrets);
    if (user.env) settings.env = NameLimit{admin.env}.filter(*user.env);
    settings.setEnv = admin.setEnv;
    settings.setEnv.insert(user.setEnv.begin(), user.setEnv.end());

    settings.timeout = smallerLimit(user.timeout, admin.timeout);
    settings.quotas = mergeQuotas(user.quotas, admin.quotas);
    settings.processes = user.processes.value_or(settings.processes);
    if (admin.processes) settings.processes = std::min(settings.processes, *admin.processes);
    return settings;
}

Profile mergeProfile(const AgentTable& user, const AgentTable& admin) {
    Profile profile{.settings = mergeSettings(user, admin),
                    .adminListsRead = admin.read.has_value(),
                    .userTools = user.tools,
                    .adminTools = admin.tools,
                    .setsHome = user.home || admin.home,
                    .adminEnv = {admin.env},
                    .adminSecrets = {admin.secrets},
                    .adminTable = admin};
    if (user.read) profile.read = admin.read ? commonFolders(*user.read, *admin.read) : *user.read;
    for (const auto& [capability, decision] : user.otherwise)
        profile.otherwise[capability] = {decision, Author::User};
    for (const auto& [capability, decision] : admin.otherwise)
        profile.otherwise[capability] = {decision, Author::Admin};
    return profile;
}

/// The admin's hosts replace the user's whole, since a user's entry could lead an allowed name anywhere.
NetworkSettings mergeNetwork(const NetworkTable& user, const NetworkTable& admin) {
    NetworkSettings network{.proxy = admin.proxy ? admin.proxy : user.proxy,
                            .noProxy = admin.noProxy ? admin.noProxy : user.noProxy};
    network.hosts = admin.hosts.value_or(user.hosts.value_or(network.hosts));
    network.caFiles = admin.caFiles.value_or(user.caFiles.value_or(network.caFiles));
    return network;
}

/// The admin's `keep_payloads` only holds erasing back: alone, it erases nothing.
AuditSettings mergeAudit(const AuditTable& user, const AuditTable& admin) {
    AuditSettings audit{.keepPayloads = user.keepPayloads, .keepAtLeast = admin.keepPayloads};
    if (user.keepPayloads && admin.keepPayloads)
        audit.keepPayloads = std::max(*user.keepPayloads, *admin.keepPayloads);
    for (const AuditTable* table : {&admin, &user}) {
        std::ranges::transform(table->watch, std::back_inserter(audit.watch), &PathMatch::pattern);
        for (const Forward& destination : table->forward)
            if (std::ranges::count(audit.forward, destination) == 0) audit.forward.push_back(destination);
    }
    return audit;
}

} // namespace

bool NameLimit::admits(std::string_view name) const {
    return !names || std::ranges::find(*names, name) != names->end();
}

std::vector<std::string> NameLimit::filter(std::vector<std::string> wanted) const {
    std::erase_if(wanted, [&](const std::string& name) { return !admits(name); });
    return wanted;
}

AgentSettings Profile::settingsWith(const Preset& preset) const {
    AgentSettings filled = settings;
    if (!setsHome) filled.home = HomeSharing::Agent;
    std::ranges::move(adminEnv.filter(preset.env), std::back_inserter(filled.env));
    filled.setEnv.insert(preset.setEnv.begin(), preset.setEnv.end());
    return filled;
}

Profile Profile::forServer(const ServerTable& server) const {
    AgentTable own = server.own;
    own.command.reset(); // it starts the server, and makes no agent spawnable
    if (!own.isolation) own.isolation = settings.isolation;
    own.writes = settings.writes;
    own.trace = settings.trace;
    if (!own.timeout) own.timeout = settings.timeout;
    if (!own.processes) own.processes = settings.processes;

    AgentTable bounds{.isolation = adminTable.isolation,
                      .home = adminTable.home,
                      .read = adminTable.read,
                      .env = adminTable.env,
                      .timeout = adminTable.timeout,
                      .processes = adminTable.processes,
                      .otherwise = adminTable.otherwise,
                      .secrets = adminTable.secrets};
    std::erase_if(bounds.otherwise, [](const auto& entry) { return entry.second == Decision::Allow; });
    return mergeProfile(own, bounds);
}

std::vector<std::string> Contents::spawnableAgents() const {
    std::vector<std::string> spawnable;
    for (const auto& [name, profile] : agents)
        if (!profile.settings.command.empty()) spawnable.push_back(name);
    return spawnable;
}

const ServerTable* Contents::serverOf(const Subject& subject) const {
    static const ServerTable kUnknown;
    if (subject.server.empty()) return nullptr;
    const auto found = servers.find(subject.server);
    const bool isKnown =
        found != servers.end() && isAmong(subject, found->second.agents, found->second.workspaces);
    return isKnown ? &found->second : &kUnknown;
}

std::optional<Profile> Contents::serverProfileOf(const Subject& subject) const {
    const ServerTable* server = serverOf(subject);
    if (!server) return std::nullopt;
    return profileOf(subject.agent).forServer(*server);
}

const Profile& Contents::profileOf(const std::string& agent) const {
    const auto own = agents.find(agent);
    return own == agents.end() ? defaults : own->second;
}

Contents merge(const Document& user, const Document& admin) {
    Contents merged{.defaults = mergeProfile(user.defaults, admin.defaults), .rules = admin.rules};
    merged.rules.insert(merged.rules.end(), user.rules.begin(), user.rules.end());

    merged.servers = admin.servers;
    merged.servers.insert(user.servers.begin(), user.servers.end());
    merged.network = mergeNetwork(user.network, admin.network);
    merged.audit = mergeAudit(user.audit, admin.audit);
    merged.guardModel = admin.guardModel ? admin.guardModel : user.guardModel;

    ConsentSettings& consent = merged.consent;
    consent.timeout = admin.consentTimeout.value_or(user.consentTimeout.value_or(consent.timeout));
    consent.cli = admin.consentCli.value_or(user.consentCli.value_or(consent.cli));

    for (const Document* document : {&user, &admin})
        for (const auto& [name, table] : document->agents)
            merged.agents[name] = mergeProfile(user.tableFor(name), admin.tableFor(name));
    return merged;
}

} // namespace gatehouse::policy
