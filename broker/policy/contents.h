#pragma once

#include "broker/policy/document.h"

namespace gatehouse::policy {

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
};

/// All that a Policy knows.
struct Contents {
    ConsentSettings consent;
    Profile defaults;
    std::map<std::string, Profile> agents;
    std::vector<Rule> rules; ///< The admin's come first.
    std::vector<std::string> ownFolders;
    std::vector<std::string> credentialStores; ///< Sorted.

    const Profile& profileOf(const std::string& agent) const;
};

/// Fills in everything but the protected places.
Contents merge(const Document& user, const Document& admin);

} // namespace gatehouse::policy
