#include "broker/audit/index/tallies.h"

namespace gatehouse::audit {
namespace {

void countCall(Tally& tally, const Catalog::Row& call) {
    constexpr int kAllowed = Outline::traitOf(Decision::Allow);
    constexpr int kAsked = Outline::traitOf(Decision::Ask);
    constexpr int kBlocked = Outline::traitOf(Decision::Deny);
    ++tally.calls;
    tally.allowed += (call.traits & kAllowed) != 0;
    tally.asked += (call.traits & kAsked) != 0;
    tally.blocked += (call.traits & kBlocked) != 0;
}

} // namespace

std::vector<Tally> tallyByTime(const FoundRows& calls, const std::vector<Time>& edges) {
    if (edges.size() < 2) return {};
    std::vector<Tally> tallies(edges.size() - 1);
    std::size_t span = 0; // most calls fall where the last one did
    for (const Catalog::Row* call : calls) {
        if (call->time < edges[span] || call->time >= edges[span + 1]) {
            if (call->time < edges.front() || call->time >= edges.back()) continue;
            span = std::ranges::upper_bound(edges, call->time) - edges.begin() - 1;
        }
        countCall(tallies[span], *call);
    }
    return tallies;
}

std::vector<AgentTotals> tallyByAgent(const FoundRows& calls, const NameTable& names) {
    std::vector<AgentTotals> totals(names.all().size());
    for (const Catalog::Row* call : calls) {
        AgentTotals& own = totals[call->agent];
        if (own.tally.calls == 0) own.agent = names.all()[call->agent];
        countCall(own.tally, *call);
        own.latest = call->time;
    }
    std::erase_if(totals, [](const AgentTotals& own) { return own.tally.calls == 0; });
    std::ranges::sort(totals, [](const AgentTotals& left, const AgentTotals& right) {
        return std::tie(right.tally.calls, left.agent) < std::tie(left.tally.calls, right.agent);
    });
    return totals;
}

std::vector<std::string> namesOfCalls(const Catalog& catalog, const Range& range,
                                      NameTable::Id Catalog::Row::* part) {
    const std::vector<std::string>& all = catalog.names().all();
    std::vector<char> isUsed(all.size());
    for (const Catalog::Row& call : Catalog::within(catalog.calls(), range))
        isUsed[call.*part] = true;
    std::vector<std::string> names;
    for (std::size_t id = 1; id < all.size(); ++id)
        if (isUsed[id]) names.push_back(all[id]);
    std::ranges::sort(names);
    return names;
}

} // namespace gatehouse::audit
