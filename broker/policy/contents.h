#pragma once

#include "broker/policy/document.h"
#include "broker/policy/load.h"

namespace gatehouse::policy {

/// The names that the admin lets through. Without a list, all of them.
struct NameLimit {
    std::optional<std::vector<std::string>> names;

    bool admits(std::string_view name) const;
    std::vector<std::string> filter(std::vector<std::string> wanted) const;
};

/// What holds for one agent, with the admin's policy merged in.
struct Profile {
    struct Fallback {
        Decision decision = Decision::Deny;
        Author author = Author::User;
    };

    AgentSettings settings;
    std::vector<std::string> read;
    bool adminListsRead = false; ///< Then the admin has agreed to each of `read`.
    std::optional<std::vector<Glob>> userTools;
    std::optional<std::vector<Glob>> adminTools;
    std::map<Capability, Fallback> otherwise;
    bool setsHome = false;
    NameLimit adminEnv;
    NameLimit adminSecrets;
    AgentTable adminTable; ///< It binds the agent's servers too.

    AgentSettings settingsWith(const Preset& preset) const;

    /// What holds for one of this agent's servers.
    Profile forServer(const ServerTable& server) const;
};

/// All that a Policy knows.
struct Contents {
    ConsentSettings consent;
    NetworkSettings network;
    AuditSettings audit;
    std::optional<GuardModel> guardModel;
    Profile defaults;
    std::map<std::string, Profile> agents;
    ServerTables servers;
    std::vector<Rule> rules; ///< The admin's come first.
    std::string userHome;    ///< What ~ stands for.
    std::vector<std::string> ownFolders;
    std::vector<std::string> credentialStores; ///< Sorted.
    std::vector<std::string> clientFolders;
    Sources sources; ///< What it was read from.

    const Profile& profileOf(const std::string& agent) const;

    /// Those that have a `command`.
    std::vector<std::string> spawnableAgents() const;

    /// Null for an agent. A server that its agent does not have, or no longer has, is given nothing.
    const ServerTable* serverOf(const Subject& subject) const;

    /// That of a server, or nothing for an agent.
    std::optional<Profile> serverProfileOf(const Subject& subject) const;
};

/// Fills in everything but the protected places.
Contents merge(const Document& user, const Document& admin);

} // namespace gatehouse::policy
