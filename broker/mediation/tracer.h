#pragma once

#include "broker/mediation/failed_opens.h"
#include "broker/mediation/ration.h"
#include "broker/mediation/watch_list.h"

#include <deque>

namespace gatehouse::mediation {

/// What a session's traced calls leave for the later ones.
struct TraceMemory {
    FormerNames formerNames;
    std::set<std::string> noted; ///< The refused paths that its agent has been told of.
};

/// What a subject's supervisors must report, for `trace` and `[audit] watch`.
sandbox::Tracing tracingFor(const policy::Policy& policy, const policy::Subject& subject);

/// Turns what a supervisor saw into events while the call runs: the opens of watched files, and those that
/// the sandbox refused. It goes by the policy that the call's view was built under.
class Tracer {
public:
    /// Requires the call's view, until finish().
    explicit Tracer(Call& call);

    void take(sandbox::Sightings sightings);

    /// Whether enough has gathered, or has waited long enough. The call is woken when it has.
    bool isDue() const;
    Task<Result<>> flush();

    /// Has the rest recorded with the call's end, and notes the last refusals for the agent.
    Task<> finish(bool commandFailed);

private:
    struct WatchedOpen {
        std::string path;
        sandbox::Sighting seen;
    };

    std::size_t gathered() const { return m_watchedOpens.size() + m_failures.size(); }
    void takeSuccess(const sandbox::Sighting& seen);
    Task<std::vector<audit::Draft>> takeEvents();
    Task<json::array> admitWatched(std::vector<WatchedOpen> opens);
    bool admitRefusal(const FailedOpen& open);
    void keepForNotes(const FailedOpen& open);
    void noteRefusals(bool commandFailed);
    void describeInMeasures() const;

    Call& m_call;
    TraceMemory& m_memory;
    WatchList m_watchList;
    bool m_tracesRefusals;
    Timer m_age;

    std::vector<WatchedOpen> m_watchedOpens;
    std::vector<sandbox::Sighting> m_failures;
    std::deque<FailedOpen> m_forNotes; ///< The newest is the last.

    // Apart, so that no number of refusals can crowd out a watched file.
    Ration m_watched;
    Ration m_refused;
    std::int64_t m_unjudged = 0;
    std::int64_t m_unfollowed = 0;
    std::int64_t m_unread = 0;
};

} // namespace gatehouse::mediation
