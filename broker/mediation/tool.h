#pragma once

#include "broker/loop/loop.h"
#include "broker/policy/policy.h"
#include "sandbox/os/json.h"

namespace gatehouse::mediation {

class Call;

/// How a call arrives.
enum class Entrance {
    Tools, ///< As one of the agent's tools.
    Run,   ///< As the command of `gatehouse run`.
    Relay, ///< As an MCP request for the gateway that is no tool call. Its tool is the method.
    Hook,  ///< As one of the client's own tools, which the client runs.
    Server ///< As the life of a server behind the gateway.
};

/// The name that the log gives the command of `gatehouse run`.
constexpr std::string_view kRunTool = "run";
constexpr std::size_t kLongestToolName = 128;

/// One thing that a call wants, as the policy and a person are asked about it.
struct Need {
    Capability capability = Capability::Exec;
    std::string target;
    bool targetIsFolder = false;
    std::string details; ///< The other arguments that an answer would cover.
    std::string reason;  ///< The agent's own claim.
    std::vector<std::string> warnings;

    // As in protocol::ConsentRequest.
    std::vector<std::string> secrets;
    std::string resolvedFrom;
    std::vector<std::string> recipients;
    policy::ToolUse use;
    std::string description;
    std::optional<protocol::ToolChange> toolChange; ///< It makes a person be asked, whatever was allowed.

    bool isUnreadable = false; ///< With a host: the gate cannot see what is sent, as with closed TLS.
};

/// What a tool gives back.
struct Output {
    json::object facts;
    std::string text; ///< The same, for a model that reads only text.
    bool isError = false;
    json::object image; ///< {data, mimeType}, or empty.

    /// A server's own answer, which takes the place of all the above: its result, or {rpc_error}.
    std::optional<json::object> relayed;
};

/// Work that an agent can ask for. The pipeline decides and records; a tool only says what it needs, and
/// then does it. Each session has its own instances.
class Tool {
public:
    virtual ~Tool() = default;

    virtual std::string_view name() const = 0;

    virtual Entrance entrance() const { return Entrance::Tools; }

    /// Some exist only where the policy turns them on.
    virtual bool isOffered(const policy::AgentSettings&) const { return true; }

    /// Of the agent's tools, a person is asked about each call of one that is not, whatever the rules allow.
    virtual bool isSandboxed() const { return true; }

    /// As MCP lists it.
    virtual json::object definition() const = 0;

    /// Checks the arguments and says what the call needs first, without any effect. Nothing means that it
    /// touches only what is the session's own.
    virtual Task<Result<std::optional<Need>>> plan(Call& call) = 0;

    /// Runs once that need is met and recorded. It asks for anything more through authorize().
    virtual Task<Result<Output>> run(Call& call) = 0;

    /// A client checks facts against a tool's output schema, so where there is one, ours are left out.
    virtual bool hasOutputSchema() const { return false; }

    /// Facts and text that its refusals have too.
    virtual Output refusal(const Call&) const { return {}; }
};

using Tools = std::vector<std::unique_ptr<Tool>>;

} // namespace gatehouse::mediation
