#pragma once

#include "broker/guard/flow/knowledge.h"
#include "broker/guard/flow/leaks.h"
#include "broker/mediation/ration.h"

namespace gatehouse::guard::flow {

/// An objection, and the alerts to record before a person is asked.
struct Challenge {
    Objection objection;
    std::vector<audit::Draft> alerts;
};

/// Decides what one session must ask about before it leaves, and remembers what was allowed.
class Checkpoint {
public:
    Checkpoint(const Session& session, Household& household);

    std::optional<Challenge> challengeMatches(const Call& call, const Need& need, const Matches& matches);
    std::optional<Challenge> challengeBlindSpot(const Call& call, const Need& need);

    void noticeRuling(const Call& call, const Need& need, const mediation::Ruling& ruling);

private:
    using TargetAndWarning = std::pair<std::string, std::string>;

    struct CallRecord {
        std::map<TargetAndWarning, std::set<SourceId>> asked;
        std::map<std::string, std::set<SourceId>> allowed; ///< By target.
    };

    CallRecord& recordOf(const Call& call);
    bool mayPass(SourceId id, const Call& call, const Need& need) const;
    bool admitsAlert(std::string cause);

    const Session& m_session;
    Household& m_household;
    std::map<std::string, CallRecord> m_calls;
    std::set<TargetAndWarning> m_askedBlindly;
    std::set<std::string> m_allowedBlindly; ///< Hosts, for the rest of the session.
    mediation::Ration m_alerts;
};

} // namespace gatehouse::guard::flow
