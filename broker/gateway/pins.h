#pragma once

#include "broker/mediation/call.h"
#include "broker/mediation/services.h"

namespace gatehouse::gateway {

/// What each server's tools were like when they were first seen. All sessions share it, and it outlasts the
/// broker.
class Pins {
public:
    explicit Pins(mediation::Services& services);
    ~Pins();

    /// Takes a server's tools as it lists them, before the agent sees them. It pins the new ones, and raises
    /// an alert for each change, once. `session` is the agent's.
    Task<Result<>> check(const mediation::Session& session, std::string server, json::array tools);

    /// How a tool that was checked differs from its pin, if it does.
    std::optional<protocol::ToolChange> changeIn(const std::string& server, const json::object& tool) const;

    /// Pins a tool as it is now, since a person has allowed `call` with the change before them.
    Task<Result<>> accept(const mediation::Call& call, std::string server, json::object tool);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace gatehouse::gateway
