#pragma once

#include "broker/mediation/mediator.h"

namespace gatehouse::net {
struct Facilities;
}

namespace gatehouse::gateway {

class Pins;

using mediation::Call;
using Clock = std::chrono::steady_clock;

/// What the parts of one session's gateway share. It outlives their tasks.
class Context {
public:
    Context(mediation::Session& agents, mediation::Mediator& owner, net::Facilities& shared, Pins& known)
        : session(agents), mediator(owner), facilities(shared), pins(known) {}

    Loop& loop() const { return session.services.loop; }

    void spawn(Task<> task);

    /// Returns once no task is left.
    Task<> join();

    /// Waits for something that wake() is called for. False if `call` was stopped first, or time ran out.
    Task<bool> until(const std::function<bool()>& holds, Call* call = nullptr,
                     std::optional<Duration> patience = std::nullopt);
    void wake();

    mediation::Session& session; ///< The agent's.
    mediation::Mediator& mediator;
    net::Facilities& facilities;
    Pins& pins;

private:
    Task<> count(Task<> task);

    std::list<Condition*> m_waiting;
    int m_tasks = 0;
};

/// Zero once it has passed.
Duration timeUntil(Clock::time_point moment);

} // namespace gatehouse::gateway
