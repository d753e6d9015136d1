#pragma once

#include "broker/net/passage.h"

namespace gatehouse::net {

struct Relay {
    const Fd& inside;
    const Fd& outside;
    Errand& errand;
    Traffic& traffic;

    /// Sees what leaves. A piece that it stops is sent after `settle`, unless that has called `errand` off.
    Sentry& sentry;
    std::function<Task<>()> settle;

    /// The name that TLS from inside must ask for. With none, no greeting is awaited.
    std::optional<std::string> serverName;

    /// While this is true nobody is left inside, so only what was sent matters.
    const bool* isWindingUp = nullptr;
};

/// Carries bytes both ways, and passes on a half-close as a half-close and a reset as a reset. It gives
/// Ending::Closed or Failed. A wrong server name is a Refused error, and none of its bytes has left.
Task<Result<Ending>> relay(const Relay& between);

} // namespace gatehouse::net
