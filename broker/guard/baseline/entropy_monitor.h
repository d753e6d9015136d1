#pragma once

#include "broker/guard/baseline/entropy.h"
#include "broker/guard/baseline/habit_store.h"

namespace gatehouse::guard {

constexpr const char* kEntropyRule = "guard.entropy";

/// Whether all that a session has been told is trusted, so that it may teach its agent's history.
bool isUnexposed(const Session& session);

/// Teaches a session's calls to the history until it is exposed, and from then on compares them with it.
/// The habits must be loaded.
class EntropyMonitor {
public:
    EntropyMonitor(Session& session, KeptHabits& habits) : m_session(session), m_habits(habits) {}

    /// Once for each call. Gives the alert, if the network is to be cut.
    std::optional<audit::Draft> observe(const Call& call);

    /// Likewise, when a call wants the network: what it seemed only to store may be about to leave.
    std::optional<audit::Draft> reconsider(const Call& call);

private:
    bool isJudging() const;
    std::optional<audit::Draft> judge(const Call& call, const TokenCounts& recent);
    TokenCounts tokensOf(const Call& call, StoredText stored) const;

    Session& m_session;
    KeptHabits& m_habits;
    RecentCalls m_recent;
    int m_callsToRest = 0; ///< Counted from the restore.
};

} // namespace gatehouse::guard
