#pragma once

#include "broker/audit/delivery.h"
#include "broker/forward/outlet.h"
#include "broker/mediation/services.h"
#include "broker/net/tls/trust.h"

namespace gatehouse::forward {

/// Keeps one destination up to date, in rounds. Its place in the log moves only when a round is confirmed,
/// and any other round is sent again whole. When it has caught up, it holds no connection and no timer.
class Courier {
public:
    Courier(mediation::Services& services, Feed& feed, net::Trust& trust, const policy::Forward& where);

    /// Ends soon after finish().
    Task<> run();

    void noticeGrowth();

    /// The cause of the trouble may have been mended.
    void retryNow();

    /// Has it send what the log holds by now, if that can be done quickly.
    void finish();

    bool isFinishing() const { return m_finishAt.has_value(); }
    const audit::Delivery& delivery() const { return m_delivery; }

private:
    using Clock = std::chrono::steady_clock;

    Task<Result<>> sendRound();
    Task<Result<>> checkPlace();
    Task<Result<audit::Delivery>> writeWhileBusy();
    Task<> endure(std::string problem);
    Task<bool> raiseAlert(std::string_view kind, std::string_view severity, std::string reason);
    Task<> save();

    bool hasMoreThan(Seq events) const { return m_finishAt.value_or(m_services.log.size()) > events; }

    /// Each also ends with finish().
    Task<> awaitGrowth(Seq past, std::optional<Duration> limit);
    Task<> rest(Duration time);

    mediation::Services& m_services;
    Feed& m_feed;
    net::Errand m_errand;
    std::unique_ptr<Outlet> m_outlet;
    audit::Delivery m_delivery;
    audit::Delivery m_saved;
    bool m_isPlaceChecked = false;
    bool m_awaitsGrowth = false;
    bool m_awaitsRetry = false;
    std::optional<Clock::time_point> m_troubledSince;
    std::optional<Seq> m_finishAt;
    Condition m_changed;
    Timer m_wait;
    Timer m_lastChance;
};

} // namespace gatehouse::forward
