#pragma once

#include "broker/audit/index/catalog.h"

// Sums over the catalog's calls.
namespace gatehouse::audit {

/// One for each span from one of the rising `edges` to the next.
std::vector<Tally> tallyByTime(const FoundRows& calls, const std::vector<Time>& edges);

/// The busiest first.
std::vector<AgentTotals> tallyByAgent(const FoundRows& calls, const NameTable& names);

/// The agents or the tools that they have, sorted.
std::vector<std::string> namesOfCalls(const Catalog& catalog, const Range& range,
                                      NameTable::Id Catalog::Row::* part);

} // namespace gatehouse::audit
