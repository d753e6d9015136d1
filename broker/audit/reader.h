#pragma once

#include "broker/audit/network_use.h"
#include "broker/audit/query.h"
#include "broker/protocol/home.h"

#include <memory>
#include <span>

namespace gatehouse::audit {

constexpr std::int64_t kRelayedWithoutFlow = 20;

/// How much of a call's story to load.
struct StoryLimits {
    /// The first bytes kept of each stream. The input and the reply's facts always come whole.
    std::size_t streamBytes = std::numeric_limits<std::size_t>::max();
    /// Events kept besides the `call.finished`.
    std::size_t events = std::numeric_limits<std::size_t>::max();
    /// Whether those include each `call.output`, `net.closed` and `net.request`, which can crowd out the
    /// rest. Without them, it also has only the first few `call.relayed`.
    bool keepsFlow = true;
};

/// Reads the log, with or without a running broker, and never changes it. Until the log exists it reads
/// as empty. No lock is held between calls. Use one Reader on one thread at a time.
class Reader {
public:
    explicit Reader(const protocol::Home& home);
    Reader(Reader&&) noexcept;
    Reader& operator=(Reader&&) noexcept;
    ~Reader();

    /// The `seq` that the next event will get. Cheap enough to ask often.
    Result<Seq> size();

    /// For all later queries. Only those that scan report to it: for a pattern, or past the index.
    void watch(Watch watch);

    Result<std::vector<Event>> events(const Filter& filter, const Page& page = {});

    /// Leaves out those that the log does not have.
    Result<std::vector<Event>> eventsAt(std::span<const Seq> seqs);

    /// Where the call that starts with this event stands now.
    Result<CallSummary> summary(Event started);

    /// Calls by the `seq` of their `call.started`, each as it stands now. In a partial log, one that lacks it
    /// goes by its first event. What a filter found is remembered, so asking again reads only what is new.
    Result<std::vector<CallSummary>> calls(const CallFilter& filter, const Page& page = {});

    /// Just those `seq`s, rising, for a view that must know its length and jump anywhere.
    Result<std::vector<Seq>> callSeqs(const CallFilter& filter, const Range& range = {});

    /// The matching calls, new or old, that have an event in `range`; oldest first. A live view passes
    /// the last size() that it saw and the present one.
    Result<std::vector<CallSummary>> changedCalls(const CallFilter& filter, const Range& range);

    /// The kNoticeEvents that match by their own fields and text; rising.
    Result<std::vector<Seq>> noticeSeqs(const CallFilter& filter, const Range& range = {});

    /// The matching calls that started from each of the rising `edges` to the next.
    Result<std::vector<Tally>> activity(const CallFilter& filter, const std::vector<Time>& edges);

    /// The matching calls of each agent, the busiest first.
    Result<std::vector<AgentTotals>> totals(const CallFilter& filter);

    /// Of all events. Nothing for an empty log.
    Result<std::optional<TimeSpan>> timeSpan();

    /// The newest sessions that were open in the filter's times, of its agent if it has one; newest first.
    Result<std::vector<SessionSummary>> sessions(const CallFilter& filter, std::int64_t limit);

    /// The kinds that alerts have had, sorted.
    Result<std::vector<std::string>> alertKinds();

    /// An unknown id is a BadInput error.
    Result<CallStory> story(const std::string& call, const StoryLimits& limits = {});

    /// Sums up a call's network events. Given an earlier sum for that call, it reads only the newer ones.
    Result<NetworkUse> networkUse(const std::string& call, NetworkUse earlier = {});

    /// Decrypts one of an event's payloads and checks it against the event's hash.
    Result<Content> payload(const Event& event, std::string_view role);

    /// The names that calls have had, sorted.
    Result<std::vector<std::string>> agents(const Range& range = {});
    Result<std::vector<std::string>> tools(const Range& range = {});

    /// The latest signed checkpoint and the public key, as stored. Nothing if there is no log yet.
    Result<std::optional<std::string>> checkpoint();
    Result<std::optional<std::string>> verifierKey();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace gatehouse::audit
