#pragma once

#include "broker/mediation/mediator.h"
#include "broker/tools/history.h"
#include "broker/tools/spawn_handover.h"

namespace gatehouse::tools {

/// What a spoke's command has given so far. It must outlive the spoke's session.
struct SpokeAnswer {
    Command& command;   ///< Gets its stdout too, for read_output.
    Condition& changed; ///< Told when `reply` is set.
    Excerpt out;
    Excerpt err;
    std::optional<mediation::Reply> reply; ///< How its call ended.
};

/// Starts a spoke's command as a call of its own session, with the task on its stdin.
Result<> startSpoke(mediation::Mediator& mediator, const std::shared_ptr<mediation::Session>& spoke,
                    const Handover& handover, SpokeAnswer& answer);

} // namespace gatehouse::tools
