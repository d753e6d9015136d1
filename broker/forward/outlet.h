#pragma once

#include "broker/forward/feed.h"
#include "broker/net/errand.h"

namespace gatehouse::forward {

/// How long a destination may take over one step.
constexpr std::chrono::seconds kStepLimit{30};

/// The way into one destination. A round is open(), any number of write() and confirm(), up to the first that
/// fails, and then close(). Calling off the errand ends each at once.
class Outlet {
public:
    virtual ~Outlet() = default;

    virtual Cargo cargo() const = 0;

    /// Between two checkpoints, so that a busy agent does not bring one for each event.
    virtual Duration pause() const = 0;

    virtual Task<Result<>> open() { co_return Result<>(); }
    virtual Task<Result<>> write(std::string_view bytes) = 0;

    /// Succeeds only if the destination has all that was written in this round.
    virtual Task<Result<>> confirm() { co_return Result<>(); }

    virtual void close() {}
};

} // namespace gatehouse::forward
