#pragma once

#include "broker/guard/context.h"
#include "broker/guard/quota/guest.h"
#include "broker/guard/quota/token_bucket.h"
#include "broker/mediation/ration.h"
#include "broker/policy/obstacle.h"
#include "sandbox/usage.h"

#include <limits>

// Who is held to which quotas, and what they have used.
namespace gatehouse::guard::quota {

using Clock = std::chrono::steady_clock;
using policy::Limit;

/// An agent may use its share of the CPU for so long all at once.
constexpr Duration kCpuBurst(250);

struct Tenant;

/// What is known of an account's files, from the last count and the cheap signs since.
struct Footprint {
    static constexpr std::int64_t kAnything = std::numeric_limits<std::int64_t>::max();

    std::optional<std::int64_t> counted;
    std::int64_t tolerated = kAnything; ///< Past this, a command is ended.
    std::int64_t growth = 0;            ///< At most this much has come since.
    std::int64_t lastFree = 0;
    std::int64_t lastTemporary = 0;
    Clock::time_point stale;
    bool isBeingWatched = false;
};

/// One agent, or one of its servers, across all its sessions.
struct Account {
    Account(Loop& loop, const policy::Subject& subject)
        : agent(subject.agent), server(subject.server), counting(loop) {}

    /// Whether its commands need more than the watch that protects the desktop.
    bool limitsProcesses() const { return quotas.memory || quotas.cpu || quotas.io || processes; }
    std::int64_t memoryLimit() const;
    Rate callRate() const { return quotas.calls.value_or(policy::kUsualCalls); }

    /// In microseconds. Requires that limit.
    Rate cpuRate() const;

    /// Zero where it has no such limit.
    std::int64_t amountOf(Limit limit) const;

    const std::string agent;
    const std::string server;
    policy::Quotas quotas;                 ///< As of its latest call.
    std::optional<std::int64_t> processes; ///< Unless it is the default, which holds for each session.
    std::set<Tenant*> tenants;             ///< With those that work for it.

    TokenBucket calls;
    TokenBucket refusals;
    TokenBucket cpu;
    TokenBucket io;
    Footprint disk;
    Turnstile counting;
    mediation::Ration alerts{Clock::now()};
};

/// One session's part.
struct Tenant {
    Session& session;
    std::vector<std::shared_ptr<Account>> accounts; ///< Its own first, then each that it works for.
    bool hasSharedHome = false;                     ///< One for all workspaces.
    std::optional<Channel> storageLoan;             ///< Until `storage` has come.
    std::shared_ptr<Fd> storage;                    ///< The file system of its /tmp.
    std::set<std::string> uncounted; ///< Calls whose commands have ended, until their files are counted.
    std::shared_ptr<Guest> guest;    ///< That of its latest command, if it had one.
};

/// A sandboxed command that has processes.
struct RunningCommand {
    bool countsToward(const Account& account) const;

    /// A pidfd of the supervisor that can pause it. In a guest, that pauses the session's other commands too.
    int brake() const;

    Call& call;
    Tenant& tenant;
    Clock::time_point started = Clock::now();
    pid_t root = 0; ///< From the first look on.

    sandbox::ProcessTree tree; ///< At the last look.
    sandbox::Traffic traffic;  ///< Likewise.
    Duration chargedCpu{};
    std::int64_t writtenSinceCount = 0;
    std::set<const TokenBucket*> slowedBy; ///< Those that it has helped to take into debt.
    int looksDefied = 0;                   ///< In a row, at which it had run on though the debt was deep.

    std::shared_ptr<Guest> guest;       ///< If it runs in one. Then its own tree is empty.
    std::int64_t guestMemoryBefore = 0; ///< The least that has been in use there since it started.
    std::int64_t shareOfGuest = 0;      ///< Of that memory.

    const Account* encloser = nullptr; ///< Whose cgroup it is in.
    std::set<Limit> enclosedLimits;    ///< Those of that account which the kernel holds it to.
};

using RunningCommands = std::map<std::string, RunningCommand>;

/// Gives the account's alert for a limit to the log, once an hour.
void raiseAlert(Call& call, Account& account, Limit limit, std::string_view reason);

/// Tells the agent, the log and the person that a call met a limit.
void reportLimit(Call& call, Account& account, const policy::Obstacle& obstacle);
void reportLimit(Call& call, Account& account, Limit limit);

/// Likewise, and ends it.
void endAtLimit(Call& call, Account& account, const policy::Obstacle& obstacle);

} // namespace gatehouse::guard::quota
