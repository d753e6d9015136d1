#pragma once

#include "broker/policy/glob.h"
#include "broker/protocol/consent.h"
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

/// What holds for one agent, once defaults, its own table and the admin's policy are merged.
struct AgentSettings {
    Writes writes = Writes::Staged;
    HomeSharing home = HomeSharing::Workspace;
    std::vector<std::string> env; ///< More variables passed in.
    Environment setEnv;
    std::optional<Duration> timeout; ///< Only where a policy sets it.
    std::int64_t processes = 1024;
};

struct ConsentSettings {
    Duration timeout = std::chrono::minutes(4);
    bool cli = true;
};

/// Who acts, and the places that a decision about a file depends on. All are real paths.
struct Subject {
    std::string agent;
    std::string workspace;
    std::vector<std::string> gitFolders; ///< The repository's, where they lie outside the workspace.
    std::vector<std::string> system;     ///< System files and toolchains that every sandbox reads.
};

struct Verdict {
    Decision decision = Decision::Deny;
    std::string rule;   ///< A rule's id, or a name such as "default.exec" for a built-in one.
    std::string reason; ///< One sentence. It never repeats a command's text, since events hold it.
    protocol::AskCause cause = protocol::AskCause::NoRule;
    std::string ruleReason; ///< The rule's own `reason`.
    bool rememberable = true;
};

/// Paths about which a verdict may differ from that about the folder around them.
struct Landmark {
    PathPattern pattern; ///< Never relative to the workspace.
    Capability capability = Capability::FsRead;
    Decision decision = Decision::Deny;
};

struct Contents;

/// The user's and the admin's policy, merged. Immutable, and nothing here does I/O.
class Policy {
public:
    explicit Policy(std::shared_ptr<const Contents> contents) : m_contents(std::move(contents)) {}

    ConsentSettings consent() const;
    AgentSettings settingsFor(const std::string& agent) const;

    /// Allow or Deny, by the agent's `tools` list.
    Verdict decideTool(const std::string& agent, std::string_view tool) const;

    /// A path target is a normal, absolute path.
    Verdict decide(const Subject& subject, Capability capability, std::string_view target, Time now) const;

    /// Changes whenever `hours` or `expires` turn one of this subject's file rules on or off.
    std::string activeFileRules(const Subject& subject, Time now) const;

    /// Of the file rules in force, the `read` list and the protected places.
    std::vector<Landmark> landmarks(const Subject& subject, Time now) const;

private:
    std::shared_ptr<const Contents> m_contents;
};

} // namespace gatehouse::policy
