#pragma once

#include "broker/policy/glob.h"
#include "broker/protocol/amounts.h"
#include "broker/protocol/consent.h"
#include "sandbox/os/address.h"
#include "sandbox/os/process.h"

#include <memory>

namespace gatehouse::policy {

enum class Writes {
    Staged, ///< They wait for a review.
    Auto,   ///< Staged, and applied as they come unless they are risky.
    Direct, ///< No stage, so no review or undo.
    None
};
constexpr auto namesOf(Writes) {
    return names("staged", "auto", "direct", "none");
}

/// Who shares one private HOME.
enum class HomeSharing { Session, Workspace, Agent };
constexpr auto namesOf(HomeSharing) {
    return names("session", "workspace", "agent");
}

/// What all the sessions of one agent may use together. Each is there only where a policy sets it.
struct Quotas {
    std::optional<std::int64_t> memory; ///< Bytes.
    std::optional<double> cpu;          ///< Cores.
    std::optional<std::int64_t> disk;   ///< Bytes in stages, private homes and temporary folders.
    std::optional<Rate> io;
    std::optional<Rate> calls;
    std::optional<Rate> egress;
    bool operator==(const Quotas&) const = default;
};

/// What holds for one agent, once defaults, its own table and the admin's policy are merged.
struct AgentSettings {
    Isolation isolation = Isolation::Namespace;
    Writes writes = Writes::Staged;
    HomeSharing home = HomeSharing::Workspace;
    std::vector<std::string> env; ///< More variables passed in.
    Environment setEnv;
    std::optional<Duration> timeout; ///< Only where a policy sets it.
    std::int64_t processes = 1024;
    Quotas quotas;
    std::vector<std::string> command; ///< With which spawn_agent starts it.
    bool requiresToken = false;
    std::vector<std::string> secrets; ///< Each appears as a variable that holds a placeholder.
    bool outside = false;             ///< Whether run_outside is offered.
    bool trace = false;               ///< Whether its commands' refused opens are recorded.
    bool operator==(const AgentSettings&) const = default;
};

/// One of [servers]. What it shares with an agent's table is in the AgentSettings of its Subject.
struct ServerSettings {
    std::string name;
    std::vector<std::string> command; ///< Empty for a remote one.
    std::string cwd;                  ///< Empty for the workspace if it sees that, and else its HOME.
    std::string url;
    std::string bearer;                             ///< The secret that a remote one gets as its token.
    std::map<std::string, std::string> headers;     ///< For a remote one. "${NAME}" stands for that secret.
    std::map<std::string, std::string> realSecrets; ///< The secret that each of these variables holds.
    bool seesWorkspace = false;
    bool trustsReadOnly = false;
    bool isPrivate = false; ///< Its results are private data.
    bool operator==(const ServerSettings&) const = default;
};

struct ConsentSettings {
    Duration timeout = std::chrono::minutes(4);
    bool cli = true;
};

struct NetworkSettings {
    std::map<std::string, Address> hosts; ///< Fixed addresses, by name.
    std::vector<std::string> caFiles;     ///< Absolute paths.
    std::optional<std::string> proxy;     ///< A URL, or empty for none. Unset, the caller's variables say.
    std::optional<std::vector<std::string>> noProxy; ///< Likewise, as the entries of NO_PROXY.
};

/// One entry of `[audit] forward`.
struct Forward {
    enum class Kind { Tcp, Tls, File };

    Kind kind = Kind::Tcp;
    std::string url; ///< In one spelling, which names it in messages and in the state folder.
    std::string host;
    std::uint16_t port = 0;
    std::string path; ///< Of a file; absolute.
    bool operator==(const Forward&) const = default;
};

struct AuditSettings {
    std::optional<Duration> keepPayloads; ///< Older ones are erased. Unset, they are kept for ever.
    std::optional<Duration> keepAtLeast;  ///< The admin's: younger ones may not be erased.
    std::vector<PathPattern> watch;
    std::vector<Forward> forward;
};

/// `[guard] model`: an OpenAI-compatible endpoint that judges requests and results.
struct GuardModel {
    std::string url; ///< Up to, and without, "/chat/completions".
    std::string name;
    std::string bearer; ///< The secret that it gets as its token, if any.
    Duration timeout = std::chrono::seconds(10);
    bool operator==(const GuardModel&) const = default;
};

/// A variable from which a wrapped client takes its key, and the header in which it sends it.
struct ModelKey {
    std::string variable;
    std::string header;
    std::vector<std::string> hosts; ///< Each as `gatehouse secret set --host` takes it.
};

/// What a known client gets when the person wraps it, wherever the policy is silent.
struct Preset {
    std::string name;
    std::vector<std::string> hosts; ///< "host:port" of its model and its login.
    std::vector<ModelKey> keys;
    std::vector<std::string> env;
    Environment setEnv;
};

struct Warrant;

/// Where a caller's variables put what the broker's do not. They only ever add to what is hidden.
struct MovedStores {
    std::vector<std::string> credentials; ///< Sorted.
    std::vector<std::string> clientFolders;
};

/// Who acts, and the places that a decision about a file depends on. All are real paths.
struct Subject {
    std::string agent;
    std::string workspace;
    std::vector<std::string> gitFolders; ///< The repository's, where they lie outside the workspace.
    std::vector<std::string> system;     ///< System files and toolchains that every sandbox reads.
    std::optional<Preset> preset;
    std::string server;                     ///< Set when it is one of the agent's MCP servers that acts.
    std::shared_ptr<const Warrant> warrant; ///< Set when a token or a parent has narrowed it.
    MovedStores moved;
};

/// What is known of a call of a server's tool, beyond its name.
struct ToolUse {
    json::object arguments;
    bool isHarmless = false; ///< It only reads, by a word that is trusted. Then the default is to allow.
};

struct Verdict {
    Decision decision = Decision::Deny;
    std::string rule;   ///< A rule's id, or a name such as "default.exec" for a built-in one.
    std::string reason; ///< One sentence. It never repeats a command's text, since events hold it.
    protocol::AskCause cause = protocol::AskCause::NoRule;
    std::string ruleReason; ///< The rule's own `reason`.
    bool rememberable = true;
    bool inspects = false; ///< A rule that matches has `inspect = true`.
};

/// Paths about which a verdict may differ from that about the folder around them.
struct Landmark {
    PathPattern pattern; ///< Never relative to the workspace.
    Capability capability = Capability::FsRead;
    Decision decision = Decision::Deny;
};

enum class Reach {
    Public,
    Local ///< This machine, or a network that only it and its neighbours can reach.
};

struct Contents;

/// The user's and the admin's policy, merged. Immutable, and nothing here does I/O.
class Policy {
public:
    explicit Policy(std::shared_ptr<const Contents> contents) : m_contents(std::move(contents)) {}

    ConsentSettings consent() const;
    const NetworkSettings& network() const;
    const AuditSettings& audit() const;
    const std::optional<GuardModel>& guardModel() const;
    AgentSettings settingsFor(const std::string& agent) const;

    /// With the subject's preset filled in. A server has only what its own table gives it.
    AgentSettings settingsFor(const Subject& subject) const;

    /// Those that this agent has in this workspace, by name.
    std::vector<ServerSettings> serversFor(const Subject& subject) const;

    /// Whether it is an agent, or a server with `workspace = true`.
    bool seesWorkspace(const Subject& subject) const;

    /// Whether any rule for this subject has `inspect = true`, now or at another time.
    bool mayInspect(const Subject& subject) const;

    /// Allow or Deny, by the agent's `tools` list and its warrant.
    Verdict decideTool(const Subject& subject, std::string_view tool) const;

    /// A path target is a normal, absolute path.
    Verdict decide(const Subject& subject, Capability capability, std::string_view target, Time now) const;

    /// About tool.call, by the rules' `arguments` too.
    Verdict decideCall(const Subject& subject, std::string_view tool, const ToolUse& use, Time now) const;

    /// About the "address:port" that an approved name leads to. A public one is allowed unless a rule denies
    /// it. A local one needs its own yes, which a rule for every host does not give.
    Verdict decideAddress(const Subject& subject, std::string_view target, Reach reach, Time now) const;

    /// Changes whenever `hours` or `expires` turn one of this subject's file rules on or off.
    std::string activeFileRules(const Subject& subject, Time now) const;

    /// Of the file rules in force, the `read` list and the protected places.
    std::vector<Landmark> landmarks(const Subject& subject, Time now) const;

    /// For trying out a change on a copy.
    const Contents& contents() const { return *m_contents; }

private:
    std::shared_ptr<const Contents> m_contents;
};

} // namespace gatehouse::policy
