#pragma once

#include "broker/audit/record.h"

#include <map>
#include <set>

namespace gatehouse::audit {

/// The closed connections to one host, or to one published port.
struct Connections {
    std::int64_t count = 0;
    std::int64_t sent = 0; ///< By the sandbox.
    std::int64_t received = 0;
    std::map<std::string, std::int64_t> endings; ///< How many had each `ending`.
};

/// What left the sandbox matters most, so a list that is cut short keeps that.
std::vector<std::pair<std::string, Connections>>
largestSendersFirst(const std::map<std::string, Connections>& byTarget);

/// A host, port or secret that the call did not get.
struct Refusal {
    Capability capability = Capability::NetConnect;
    std::string target;
    std::string rule;
    std::string reason;
    std::optional<AnsweredBy> by; ///< If it was asked about. Then there is no rule or reason.
};

struct InspectedRequest {
    std::string method;
    std::string target;
    std::string url; ///< Empty if its payload cannot be read.
};

/// The sum of one call's network events, of which a wrapped agent may have any number.
struct NetworkUse {
    static constexpr std::size_t kMostRequests = 40;

    /// By target.
    std::map<std::string, Connections> hosts;
    std::map<std::string, Connections> ports;

    /// By name, with the hosts whose connections carried it.
    std::map<std::string, std::set<std::string>> secrets;

    /// The first for each target and rule.
    std::map<std::pair<std::string, std::string>, Refusal> refusals;

    std::vector<InspectedRequest> requests; ///< The first few.
    std::int64_t requestCount = 0;

    Seq next = 0; ///< The events before this one are counted.

    bool isEmpty() const;

    /// Counts the call's next event. It leaves `requests` to whoever can open payloads.
    void advance(const Event& event);
};

} // namespace gatehouse::audit
