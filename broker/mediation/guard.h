#pragma once

#include "broker/mediation/call.h"

namespace gatehouse::mediation {

class Outflow;

/// What a guard has against something that the policy would let through, or ask about.
struct Objection {
    Decision decision = Decision::Ask; ///< Allow only warns, in a dialog that is shown anyway.
    std::string rule;                  ///< Such as "guard.flow" or "limits.calls".
    std::string reason;  ///< One sentence, for the agent and the event. It repeats no free text.
    std::string warning; ///< For the dialog: what was seen, and where it came from.
};

using Objections = std::vector<Objection>;

/// Watches one session. Nothing here can permit: a guard objects, warns, raises an alert or stops a call.
/// The steps stand in the order of the pipeline.
class Guard {
public:
    virtual ~Guard() = default;

    /// Before the policy is heard. An objection refuses the call.
    virtual std::optional<Objection> admit(Call&) { return std::nullopt; }

    /// About each need that the policy and the grants do not deny, before its ruling is recorded.
    virtual Task<Objections> examine(Call& call, const Need& need);

    /// How a need was settled, by a person or without one.
    virtual void noticeRuling(Call&, const Need&, const Ruling&) {}

    /// Its processes, all below Call::supervisor, are ready and have not started. An error refuses the call.
    virtual Result<> commandStarts(Call&) { return {}; }

    /// Follows each commandStarts(), once those processes have ended.
    virtual void commandEnded(Call&) {}

    /// Its command has opened a file of `[audit] watch`.
    virtual void noticeWatchedRead(Call&, const std::string& /*path*/) {}

    /// What follows the bytes that one allowed connection sends, if anything does.
    virtual std::unique_ptr<Outflow> follow(Call& call, const Need& host);

    /// A reply, before the log and the agent have it. Alerts go among Measures::events.
    virtual Task<> inspect(Call& call, Reply& reply);

    /// Servers' tools as MCP lists them, before the agent has them.
    virtual Task<> inspectTools(json::array& tools);

    /// No call is left.
    virtual Task<> close();
};

using Guards = std::vector<std::unique_ptr<Guard>>;

/// Tightens a ruling by what the session's guards have against the need, and adds their warnings to that.
Task<Ruling> consultGuards(Call& call, Need& need, Ruling ruling);

/// Tightens a ruling by one objection. The answer to a guard's question is never remembered as a grant.
Ruling tighten(Ruling ruling, Need& need, const Objection& objection);

/// Shows a reply to the session's guards.
Task<> inspectReply(Call& call, Reply& reply);

} // namespace gatehouse::mediation
