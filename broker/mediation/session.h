#pragma once

#include "broker/mediation/call.h"
#include "broker/mediation/sandboxes.h"

namespace gatehouse::mediation {

/// The only level that is built.
constexpr std::string_view kIsolation = "namespace";

enum class SessionEnd { Closed, Stopped, BrokerStopped };
constexpr auto namesOf(SessionEnd) {
    return names("closed", "stopped", "broker_stopped");
}

/// A path that request_access opened for the session's next sandbox.
struct Pass {
    policy::Opening opening;
    std::optional<audit::Seq> authorizedBy;
};

/// One connection of one agent. It outlives its calls.
class Session {
public:
    Session(Services& shared, Surroundings found, Mode how, Tools offered);

    const policy::Subject& subject() const { return around.subject; }
    consent::Asker asker() const { return {subject().agent, subject().workspace, id}; }

    /// Lets go of its sandboxes and its project. Call once no call is left.
    void close();

    /// An event with this session's ids.
    audit::Draft event(audit::EventType type) const;

    Tool* findTool(std::string_view name) const;

    /// The tools that the policy lets this agent have, as MCP lists them.
    json::array listTools() const;

    /// Tells the front door if the list of tools is no longer the same.
    void noticeNewPolicy();

    /// The policy and this session's grants, as they are now. Requires a valid policy.
    Terms terms() const;
    policy::AgentSettings settings() const { return services.policy.current()->settingsFor(subject().agent); }

    Services& services;
    const std::string id;
    const Surroundings around;
    const Mode mode;
    const Time started = currentTime();
    std::shared_ptr<stage::SharedProject> project; ///< Until it is closed.
    Sandboxes sandboxes;

    std::map<std::string, std::shared_ptr<Call>> calls;
    std::size_t requestBytes = 0; ///< Of those calls.
    Condition callEnded;
    std::vector<Pass> passes;
    std::optional<SessionEnd> ended;

    std::function<void()> onToolsChanged;

private:
    std::vector<const Tool*> offeredTools() const;

    Tools m_tools;
    std::vector<const Tool*> m_offered = offeredTools();
};

} // namespace gatehouse::mediation
