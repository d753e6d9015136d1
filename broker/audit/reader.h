#pragma once

#include "broker/audit/network_use.h"
#include "broker/audit/query.h"
#include "broker/protocol/home.h"

#include <memory>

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

    Result<std::vector<Event>> events(const Filter& filter, const Page& page = {});

    /// Calls by the `seq` of their `call.started`, each as it stands now.
    Result<std::vector<CallSummary>> calls(const CallFilter& filter, const Page& page = {});

    /// Just those `seq`s, rising, for a view that must know its length and jump anywhere.
    Result<std::vector<Seq>> callSeqs(const CallFilter& filter, const Range& range = {});

    /// The matching calls, new or old, that have an event in `range`; oldest first. A live view passes
    /// the last size() that it saw and the present one.
    Result<std::vector<CallSummary>> changedCalls(const CallFilter& filter, const Range& range);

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
