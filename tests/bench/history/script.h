#pragma once

#include "broker/audit/event.h"
#include "broker/protocol/vocabulary.h"
#include "tests/bench/history/prose.h"

namespace gatehouse::bench {

/// One event of a session. Its `authorized_by` counts steps of that session, until they have their `seq`.
struct Step {
    Time time;
    audit::Draft draft;
};

struct Ruling {
    Decision decision = Decision::Allow;
    std::string rule;
    std::string reason;
    std::optional<std::size_t> authorizedBy;

    bool allows() const { return decision == Decision::Allow; }
    void describeIn(json::object& fields) const;
};

struct Need {
    Capability capability = Capability::Exec;
    std::string target;

    void describeIn(json::object& fields) const;
};

/// The events of one made-up session, field for field as the broker's pipeline writes them.
class Script {
public:
    struct Cast {
        std::string agent;
        std::string client;
        std::string workspace;
        Mode mode = Mode::Connected;
    };

    Script(Dice& dice, Cast cast, Time start);

    const Cast& cast() const { return m_cast; }
    std::vector<Step>& steps() { return m_steps; }
    void wait(std::int64_t milliseconds) { m_now += Duration(milliseconds); }
    std::string newId(char kind);

    /// The next event, with the ids of the session and of the call that is under way.
    audit::Draft& add(audit::EventType type, const json::object& fields = {});

    /// Asks the person if the ruling says so. False if the call was refused, which finishes it.
    bool start(std::string tool, const json::object& input, const Need& need, const Ruling& ruling);

    /// A need that arises while a call runs. Gives the last word on it.
    Ruling decide(const Need& need, const Ruling& ruling);

    void finish(const json::object& output, const json::object& measures = {},
                std::vector<audit::Payload> streams = {});

    std::vector<Step> end();

private:
    struct Call {
        std::string id;
        std::string tool;
        Time arrived;
        std::string command;
        std::optional<std::size_t> authorizedBy;
    };

    Ruling withGrants(const Need& need, const Ruling& ruling) const;
    Ruling ask(const Need& need, const std::string& rule);
    void remember(const Need& need, std::size_t answer);
    audit::Draft& addBoundary(audit::EventType type);
    audit::Draft& addFinish(Outcome outcome);

    Dice& m_dice;
    Cast m_cast;
    Time m_started;
    Time m_now;
    std::string m_session;
    Call m_call; ///< Its id is empty between calls.
    std::map<std::string, Ruling> m_grants;
    std::vector<Step> m_steps;
};

} // namespace gatehouse::bench
