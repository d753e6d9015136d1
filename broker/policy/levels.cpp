#include "broker/policy/levels.h"

#include "broker/policy/contents.h"

namespace gatehouse::policy {

std::set<Isolation> levelsIn(const Policy& policy) {
    const Contents& contents = policy.contents();
    std::set<Isolation> levels;
    const auto addThoseOf = [&](const Profile& agent) {
        levels.insert(agent.settings.isolation);
        for (const auto& [name, server] : contents.servers)
            if (!server.settings.command.empty()) levels.insert(agent.forServer(server).settings.isolation);
    };
    addThoseOf(contents.defaults);
    for (const auto& [name, agent] : contents.agents)
        addThoseOf(agent);
    return levels;
}

} // namespace gatehouse::policy
