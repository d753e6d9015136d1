#pragma once

#include "broker/policy/mistake.h"
#include "broker/policy/rule.h"

// One policy file, as it was written.
namespace gatehouse::policy {

/// [defaults] or one [agents.NAME]. What the file leaves out is empty.
struct AgentTable {
    std::optional<Isolation> isolation;
    std::optional<Writes> writes;
    std::optional<HomeSharing> home;
    std::optional<std::vector<std::string>> read; ///< Real paths.
    std::optional<std::vector<std::string>> env;
    Environment setEnv;
    std::optional<Duration> timeout;
    std::optional<std::int64_t> processes;
    Quotas quotas;
    std::optional<std::vector<std::string>> command;
    std::optional<bool> requiresToken;
    std::optional<std::vector<Glob>> tools;
    std::map<Capability, Decision> otherwise;
    std::optional<std::vector<std::string>> secrets;
    std::optional<bool> outside;
    std::optional<bool> trace;
};

/// One [servers.NAME].
struct ServerTable {
    ServerSettings settings;
    AgentTable own;   ///< What an agent's table could have too.
    std::string host; ///< The "host:port" that its `url` leads to.
    Author author = Author::User;
    Position at; ///< Of its name.

    // Who has it. Each holds when it is empty.
    std::vector<Glob> agents;
    std::vector<PathMatch> workspaces;
};

using ServerTables = std::map<std::string, ServerTable>;

/// [network]. What the file leaves out is empty.
struct NetworkTable {
    std::optional<std::map<std::string, Address>> hosts;
    std::optional<std::vector<std::string>> caFiles;
    std::optional<std::string> proxy;
    std::optional<std::vector<std::string>> noProxy;
};

/// [audit].
struct AuditTable {
    std::optional<Duration> keepPayloads;
    std::vector<PathMatch> watch;
    std::vector<Forward> forward;
};

struct Document {
    std::optional<Duration> consentTimeout;
    std::optional<bool> consentCli;
    NetworkTable network;
    AuditTable audit;
    std::optional<GuardModel> guardModel;
    AgentTable defaults;
    std::map<std::string, AgentTable> agents; ///< Each with the defaults filled in.
    ServerTables servers;
    std::vector<Rule> rules;

    const AgentTable& tableFor(const std::string& agent) const;
};

/// Reads the disk only to resolve links. An error starts "LINE:COLUMN: ".
Result<Document> parseDocument(std::string_view text, Author author, const std::string& userHome);

} // namespace gatehouse::policy
