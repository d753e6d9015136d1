#pragma once

#include "broker/audit/event.h"
#include "broker/guard/context.h"
#include "broker/guard/flow/memory.h"
#include "broker/mediation/session.h"

// How a flow is told: to the person, to the agent and to the log.
namespace gatehouse::guard::flow {

struct Leak {
    Source source;
    Encoding encoding = Encoding::Plain;
};

/// So many of the sources in one request are named, and get an alert.
constexpr std::size_t kMostNamedLeaks = 5;

Objection objectionTo(const std::vector<Leak>& leaks);
audit::Draft leakAlert(const Call& call, const Need& need, const Leak& leak);

/// An exposed session with private data is about to send what cannot be checked.
struct BlindSpot {
    enum class Cause {
        Encrypted,
        TooMuchData ///< Not all of the source has fingerprints.
    };

    Cause cause = Cause::Encrypted;
    mediation::Exposure exposure;
    Source source;
};

Objection objectionTo(const BlindSpot& spot, const Need& need);
audit::Draft blindSpotAlert(const Call& call, const Need& need, const BlindSpot& spot);

} // namespace gatehouse::guard::flow
