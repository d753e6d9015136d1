#pragma once

#include "broker/forward/courier.h"

namespace gatehouse::forward {

/// Sends the log to each destination of `[audit] forward`. No call ever waits for it.
class Forwarder {
public:
    /// `key` is the log's verifier key.
    Forwarder(mediation::Services& services, net::Trust& trust, std::string key);

    void noticeGrowth();

    /// A destination that the policy no longer has still gets the events up to that change.
    void followPolicy();

    /// For `status`: one entry for each destination.
    json::array report() const;

    /// Sends what is left, for two seconds at most.
    Task<> close();

private:
    void startMissing();
    Task<> keep(std::string url);

    mediation::Services& m_services;
    net::Trust& m_trust;
    Feed m_feed;
    std::map<std::string, Courier> m_couriers; ///< By URL.
    Condition m_courierEnded;
    int m_edition = 0; ///< Of the policy that it follows.
    bool m_isClosing = false;
};

} // namespace gatehouse::forward
