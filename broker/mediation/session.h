#pragma once

#include "broker/mediation/call.h"
#include "broker/mediation/gateway.h"
#include "broker/mediation/guard.h"
#include "broker/mediation/network.h"
#include "broker/mediation/sandboxes.h"

namespace gatehouse::mediation {

struct TraceMemory;

enum class SessionEnd { Closed, Stopped, BrokerStopped };
constexpr auto namesOf(SessionEnd) {
    return names("closed", "stopped", "broker_stopped");
}

/// A path that request_access opened for the session's next sandbox.
struct Pass {
    policy::Opening opening;
    std::optional<audit::Seq> authorizedBy;
};

/// A host, port or secret that request_access got for one later use.
struct Voucher {
    Capability capability = Capability::NetConnect;
    std::string target;
    std::optional<audit::Seq> authorizedBy;
};

/// The first text aimed at its model that a session was given.
struct Exposure {
    std::string source; ///< A path, a host, a tool or an agent, as an alert names it.
    std::string call;   ///< Empty for a tool's description.
};

/// Why a guard cut a session's network.
struct GuardCut {
    std::string rule;
    std::string reason; ///< One sentence.
};

/// What the broker's other folders give each session.
struct Equipment {
    std::unique_ptr<Network> network;
    Tools tools;
    std::unique_ptr<Gateway> gateway; ///< A server's session has none, and no tools.
    Guards guards;
};
using Equip = std::function<Equipment(Session&)>;

/// One connection of one agent, one of its servers, or an agent that it has spawned. It outlives its calls.
class Session {
public:
    Session(Services& shared, Surroundings found, Mode how, const Equip& equip, Session* worksFor = nullptr);

    /// The agent's own session: this one, or the one that this server works for.
    Session& principal() { return mode == Mode::Server ? *parent : *this; }

    /// The session at the top of its tree, which a person started.
    Session& hub() { return parent ? parent->hub() : *this; }
    bool isSpoke() const { return parent && mode != Mode::Server; }

    const policy::Subject& subject() const { return around.subject; }
    consent::Asker asker() const;

    /// Who cut its network, as a clause: "the user cut this session's network".
    std::string cutCause() const;

    /// The same as the reason for a refusal.
    std::string cutReason() const;

    /// Tells the spawn_agent calls that wait for this session that it waits for a person.
    void showWaitingAbove(const protocol::ConsentRequest& request) const;

    /// That of its next call. A hooked session has none, and neither has one without a valid policy.
    std::optional<Isolation> isolation() const;
    std::string_view isolationName() const;

    /// Lets go of its sandboxes and its project. Call once no call is left.
    void close();

    /// An event with this session's ids.
    audit::Draft event(audit::EventType type) const;

    Network& network() const { return *m_equipment.network; }
    Gateway* gateway() const { return m_equipment.gateway.get(); }
    const Guards& guards() const { return m_equipment.guards; }
    Tool* findTool(std::string_view name) const;

    /// The built-in tools that the policy lets this agent have, as MCP lists them.
    json::array listTools() const;

    /// Tells the front door if the list of tools is no longer the same.
    void noticeNewPolicy();

    /// The policy and this session's grants, as they are now. Requires a valid policy.
    Terms terms() const;
    policy::AgentSettings settings() const { return services.policy.current()->settingsFor(subject()); }

    Services& services;
    const std::string id;
    const Surroundings around;
    const Mode mode;
    Session* const parent; ///< For a server or a spawned agent. It ends after this one.
    const Time started = currentTime();
    std::shared_ptr<stage::SharedProject> project; ///< Until it is closed.
    Sandboxes sandboxes;

    std::map<std::string, std::shared_ptr<Call>> calls;
    std::size_t requestBytes = 0; ///< Of those calls.
    Condition callEnded;
    std::vector<Pass> passes;
    std::vector<Voucher> vouchers;
    std::shared_ptr<TraceMemory> traceMemory; ///< From its first traced call on.
    NetworkState networkState = NetworkState::On;
    std::optional<GuardCut> guardCut; ///< While it is cut, unless a person did that.
    int spokesStarted = 0;            ///< For a hub: in its whole tree.
    std::optional<Exposure> exposure; ///< Only a principal has one.
    std::optional<SessionEnd> ended;

    std::vector<Audience*> audiences; ///< Each front door adds and removes its own.
    std::function<void()> onToolsChanged;
    std::function<void()> onEnding; ///< Before its calls are stopped.

    /// A Gatehouse program inside the sandbox of `call` has connected. It belongs to this session.
    std::function<void(Call& call, Fd socket)> onInnerClient;

private:
    std::vector<const Tool*> offeredTools() const;

    Equipment m_equipment;
    std::vector<const Tool*> m_offered = offeredTools();
};

} // namespace gatehouse::mediation
