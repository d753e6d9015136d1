#include "broker/guard/guards.h"

#include "broker/attest/live/witness.h"
#include "broker/guard/baseline/baselines.h"
#include "broker/guard/flow/flows.h"
#include "broker/guard/quota/egress.h"
#include "broker/guard/quota/quotas.h"
#include "broker/guard/screen/screen.h"

namespace gatehouse::guard {

// The cheap refusals come first, and the baselines last, since they go by what the scanner has found.
Garrison::Garrison(Context context)
    : m_makers{quotaGuards(context),  egressGuards(context),   flowGuards(context),
               screenGuards(context), baselineGuards(context), attest::makeWitness} {}

mediation::Guards Garrison::guardsFor(Session& session) const {
    mediation::Guards guards;
    for (const GuardMaker& make : m_makers)
        if (auto guard = make(session)) guards.push_back(std::move(guard));
    return guards;
}

} // namespace gatehouse::guard
