#pragma once

#include "broker/audit/erasure_plan.h"
#include "tests/broker/audit/test_log.h"

namespace gatehouse::audit {

/// Erases as a broker would, but for the index, and purges nothing. Stopping early is like a crash.
inline void eraseWith(Ledger& ledger, const protocol::Home& home, const ErasureOrder& order,
                      const ErasurePlan::Limits& limits = {}, int batches = std::numeric_limits<int>::max()) {
    ErasurePlan plan = must(ErasurePlan::open(home, order, limits));
    for (; batches > 0; --batches) {
        const std::optional<ErasureBatch> batch = must(plan.next());
        if (!batch) return;
        must(ledger.erase(batch->seqs, batch->record));
    }
}

inline void eraseIn(const TestLog& log, const ErasureOrder& order) {
    eraseWith(*must(Ledger::open(log.home)), log.home, order);
}

} // namespace gatehouse::audit
