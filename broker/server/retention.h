#pragma once

#include "broker/audit/erasure_plan.h"
#include "broker/mediation/services.h"

namespace gatehouse::server {

/// Destroys payloads: at a person's word, and once they are older than the policy keeps them.
class Retention {
public:
    explicit Retention(mediation::Services& services);

    /// Finishes what the last broker left undone, and then sleeps until payloads expire. Ends with close().
    Task<> run();

    /// Returns once the batch under way is committed. The next broker does the rest.
    Task<> close();

    /// Serves ControlVerb::Erase.
    Task<Result<json::value>> erase(const json::object& with, const consent::Person& person);

    void noteGrowth();
    void notePolicy();

    /// Why expired payloads could not be erased, if so.
    const std::string& problem() const { return m_problem; }

    /// After each order that erased anything.
    std::function<void()> onErased;

private:
    using Limits = audit::ErasurePlan::Limits;

    Task<Result<>> resume();
    Task<Result<>> expire();
    Task<Result<audit::ErasurePlan>> survey(audit::ErasureOrder order, Limits limits);
    Task<Result<audit::ErasurePlan>> obey(audit::ErasureOrder order, Limits limits);
    Task<Result<audit::ErasurePlan>> carryOut(audit::ErasureOrder order, Limits limits);
    Task<Result<>> commit(const audit::ErasureBatch& batch);
    Task<Result<>> purge();

    std::optional<Duration> keep() const;
    void wakeBy(Time time);

    mediation::Services& m_services;
    Turnstile m_turns; ///< One order at a time, so only the log's last erasure can be unfinished.
    Condition m_changed;
    Fd m_alarm;
    std::optional<Time> m_alarmTime;
    std::optional<Duration> m_keep; ///< As of the last round.
    std::string m_problem;
    bool m_isDue = true;
    bool m_hasResumed = false;
    bool m_awaitsGrowth = false; ///< Only a new event can give the next round something to do.
    bool m_owesPurge = false;    ///< The log's journal may hold what was erased.
    bool m_closing = false;
};

} // namespace gatehouse::server
