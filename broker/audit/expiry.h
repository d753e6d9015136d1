#pragma once

#include "broker/audit/erasure_plan.h"

// Which payloads `keep_payloads` takes. Erasing cannot be undone, so the clock is not taken on trust.
namespace gatehouse::audit {

struct Expiry {
    ErasureOrder order;
    ErasurePlan::Limits limits;
    std::optional<Time> next; ///< When more will have expired, unless no later event has payloads.
};

/// How long expired payloads wait for others to join them, so that erasures are few.
Duration graceFor(Duration keep);

/// In days where it can be, as people write it: "90d", and not "12w6d".
std::string formatKeep(Duration keep);

Result<Expiry> findExpiry(const protocol::Home& home, Duration keep, Time now);

} // namespace gatehouse::audit
