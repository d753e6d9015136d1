#pragma once

#include "broker/mediation/view_plan.h"

namespace gatehouse::mediation {

/// Fits a spawned agent's plan to the stage that it shares with its hub: it sees the hub's staged writes even
/// where it may only read, and what is kept from it alone stays in the hub's sight. Blocks.
void joinHubsStage(ViewPlan& plan, const protocol::Home& home, const Surroundings& around);

} // namespace gatehouse::mediation
