#pragma once

#include "broker/policy/load.h"
#include "broker/policy/rule.h"

// The policy files in their authors' own spelling, for people to read. Nothing is decided from this.
namespace gatehouse::policy {

struct WrittenAt {
    Author author = Author::User;
    std::uint32_t line = 0;
};

/// One of [[rules]]. Each list that it leaves out is empty.
struct WrittenRule {
    WrittenAt origin;
    std::string id;
    Decision decision = Decision::Deny;
    std::vector<Capability> capabilities;
    std::vector<std::string> match;
    std::vector<std::string> agents;
    std::vector<std::string> workspaces;
    std::vector<std::string> servers;
    std::vector<std::string> hours;
    std::string arguments;
    std::optional<Time> expires;
    std::string reason;
    bool inspects = false;
};

/// A key of [defaults] or [agents.NAME] that bears on decisions.
struct WrittenSetting {
    WrittenAt origin;
    std::string agent; ///< Empty in [defaults].
    std::string key;
    std::string value;
};

/// One of [servers], without the variables, headers and URL path in which a key might stand.
struct WrittenServer {
    WrittenAt origin;
    std::string name;
    std::vector<std::string> command;
    std::string host; ///< Of a remote one.
    std::vector<std::string> agents;
    std::vector<std::string> workspaces;
    std::vector<std::string> read;
    std::vector<std::string> secrets;
    std::vector<std::string> realSecrets;
    bool seesWorkspace = false;
    bool trustsReadOnly = false;
};

/// In each list the admin's come first.
struct Outline {
    std::vector<WrittenRule> rules;
    std::vector<WrittenSetting> settings;
    std::vector<WrittenServer> servers; ///< Without those of the user's that the admin's replace.
};

/// Of sources that load() accepts.
Result<Outline> outlineOf(const Sources& sources);

} // namespace gatehouse::policy
