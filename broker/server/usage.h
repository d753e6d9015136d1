#pragma once

#include "broker/mediation/mediator.h"

namespace gatehouse::server {

/// What the processes of a session's running commands take, or the engine that runs them.
struct Usage {
    std::int64_t cpuPercent = 0; ///< Of one core.
    std::int64_t memory = 0;     ///< Resident bytes, summed over them.
};

/// Reads /proc, off the loop and only when it is asked.
class UsageMeter {
public:
    UsageMeter(Loop& loop, const mediation::Mediator& mediator) : m_loop(loop), m_mediator(mediator) {}

    /// By session, for those with a command running. CPU use is the difference between two readings, so
    /// without a recent one this takes a quarter of a second.
    Task<std::map<std::string, Usage>> measure();

private:
    struct Tree {
        std::string session;
        bool isEngine = false;
        std::int64_t cpuMs = 0;
        std::int64_t resident = 0;
    };
    struct Reading {
        std::chrono::steady_clock::time_point taken;
        std::map<pid_t, Tree> byRoot; ///< An engine works for all the calls in its guest.
    };

    Task<Reading> read();

    Loop& m_loop;
    const mediation::Mediator& m_mediator;
    Reading m_latest;
};

} // namespace gatehouse::server
