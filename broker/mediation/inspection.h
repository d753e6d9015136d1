#pragma once

#include "broker/mediation/call.h"

// The ways to the guards for text that is no call's last reply, and their way back to the agent.
namespace gatehouse::mediation {

/// As Call::toolState: what comes just before the piece of a stream that the reply holds. A phrase may
/// straddle the two.
struct LeadIn {
    static constexpr std::size_t kBytes = 2048;

    std::string text;
};

/// Adds to the `warnings` of a reply, and to those in Call::measures, where a hook finds them.
void warnAgent(Call& call, Reply& reply, std::string_view warning);

/// Answers a call that goes on, once the guards have seen the reply and the log has their alerts.
Task<> replyEarly(Call& call, Reply reply);

/// Shows servers' tools to the session's guards, which may add a warning to a description.
Task<> inspectTools(Session& session, json::array& tools);

/// Likewise for the `instructions` in a server's handshake, which describe its tools too.
Task<> inspectIntroduction(Session& session, std::string server, json::object& introduction);

} // namespace gatehouse::mediation
