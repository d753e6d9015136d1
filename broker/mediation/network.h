#pragma once

#include "broker/loop/loop.h"
#include "broker/policy/policy.h"
#include "sandbox/host/host.h"
#include "sandbox/os/channel.h"

namespace gatehouse::mediation {

class Call;

/// What a view holds for the network's sake: placeholders, and the authorities to trust.
struct Furnishings {
    sandbox::GeneratedFiles files;
    Environment variables;
};

/// All that leads out of one session's sandboxes. broker/net implements it.
class Network {
public:
    virtual ~Network() = default;

    virtual Task<Result<Furnishings>> furnish(std::shared_ptr<const policy::Policy> policy) = 0;

    /// Takes the connections that a call's command makes, from its supervisor's `line`, until finish().
    virtual void attend(Call& call, Channel line) = 0;

    /// Returns once each connection of the call has closed, and is recorded or among the call's events.
    virtual Task<> finish(Call& call) = 0;

    /// Closes what the policy and the grants no longer allow.
    virtual void enforceTerms() = 0;

    /// Call once no call is left.
    virtual Task<> close() = 0;
};

} // namespace gatehouse::mediation
