#include "broker/policy/contents.h"

#include "sandbox/os/paths.h"

#include <algorithm>
#include <set>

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

AgentSettings mergeSettings(const AgentTable& user, const AgentTable& admin) {
    AgentSettings settings;
    settings.writes = admin.writes.value_or(user.writes.value_or(settings.writes));
    settings.home = admin.home.value_or(user.home.value_or(settings.home));

    if (user.env) settings.env = *user.env;
    if (admin.env) {
        const std::set<std::string> allowed(admin.env->begin(), admin.env->end());
        std::erase_if(settings.env, [&](const std::string& name) { return !allowed.contains(name); });
    }
    settings.setEnv = admin.setEnv;
    settings.setEnv.insert(user.setEnv.begin(), user.setEnv.end());

    settings.timeout = user.timeout;
    if (admin.timeout) settings.timeout = std::min(*admin.timeout, user.timeout.value_or(*admin.timeout));
    settings.processes = user.processes.value_or(settings.processes);
    if (admin.processes) settings.processes = std::min(settings.processes, *admin.processes);
    return settings;
}

Profile mergeProfile(const AgentTable& user, const AgentTable& admin) {
    Profile profile{.settings = mergeSettings(user, admin),
                    .adminListsRead = admin.read.has_value(),
                    .userTools = user.tools,
                    .adminTools = admin.tools};
    if (user.read) profile.read = admin.read ? commonFolders(*user.read, *admin.read) : *user.read;
    for (const auto& [capability, decision] : user.otherwise)
        profile.otherwise[capability] = {decision, Author::User};
    for (const auto& [capability, decision] : admin.otherwise)
        profile.otherwise[capability] = {decision, Author::Admin};
    return profile;
}

} // namespace

const Profile& Contents::profileOf(const std::string& agent) const {
    const auto own = agents.find(agent);
    return own == agents.end() ? defaults : own->second;
}

Contents merge(const Document& user, const Document& admin) {
    Contents merged{.defaults = mergeProfile(user.defaults, admin.defaults), .rules = admin.rules};
    merged.rules.insert(merged.rules.end(), user.rules.begin(), user.rules.end());

    ConsentSettings& consent = merged.consent;
    consent.timeout = admin.consentTimeout.value_or(user.consentTimeout.value_or(consent.timeout));
    consent.cli = admin.consentCli.value_or(user.consentCli.value_or(consent.cli));

    for (const Document* document : {&user, &admin})
        for (const auto& [name, table] : document->agents)
            merged.agents[name] = mergeProfile(user.tableFor(name), admin.tableFor(name));
    return merged;
}

} // namespace gatehouse::policy
