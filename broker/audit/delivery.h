#pragma once

#include "broker/audit/event.h"
#include "broker/protocol/home.h"

namespace gatehouse::audit {

/// How far one destination of `[audit] forward` has got, as the broker last saved it.
struct Delivery {
    std::string url;
    std::string log;        ///< The verifier key of the log that this is about.
    Seq settled = 0;        ///< The events before this one need not be sent again.
    std::string lastLeaf;   ///< The hash of the last of those in hex, which tells if the log was put back.
    Seq anchored = 0;       ///< How many events the last checkpoint that it took covers.
    std::string problem;    ///< Why nothing gets there. Empty if all is well.
    bool isAlerted = false; ///< The log has an alert about this spell of trouble.

    /// As `status` gives it, for a log of that many events.
    json::object report(Seq events) const;

    bool operator==(const Delivery&) const = default;
};

/// For the log with that verifier key. With no record, a damaged one or another log's, it has got nowhere.
/// A newer format is an error.
Result<Delivery> readDelivery(const protocol::Home& home, const std::string& url, const std::string& log);

/// One for each destination in the policy files. A record that cannot be read is its `problem`.
Result<std::vector<Delivery>> readDeliveries(const protocol::Home& home);

Result<> saveDelivery(const protocol::Home& home, const Delivery& delivery);

} // namespace gatehouse::audit
