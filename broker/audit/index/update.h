#pragma once

#include "broker/audit/query.h"
#include "broker/protocol/home.h"

namespace gatehouse::audit {

/// So few events are scanned in a moment, and are not worth a file.
constexpr Seq kEventsWorthIndexing = 256;

struct IndexOptions {
    Watch watch;
    bool anew = false;     ///< Discards what is there, even if it is from a newer Gatehouse.
    bool thorough = false; ///< Reads each run whole for damage, even if no search has met any.
    Seq eventsInRun = 64 * kEventsWorthIndexing;
    std::size_t termsInRun = 2'000'000; ///< A run ends early once its events have so many, at 16 bytes each.
};

/// Indexes what the log holds and the index lacks, and gives the number of those events. If another program
/// is at it, this follows its progress. What is done stays done when it is stopped. Without the payload key
/// it does nothing. The newest events wait until they fill a 64th of a run.
Result<Seq> updateIndex(const protocol::Home& home, const IndexOptions& options = {});

/// How many events a search would have to scan. It takes a few milliseconds.
Result<Seq> unindexedEvents(const protocol::Home& home);

} // namespace gatehouse::audit
