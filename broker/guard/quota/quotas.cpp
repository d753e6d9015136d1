#include "broker/guard/quota/quotas.h"

#include "broker/guard/quota/storage.h"
#include "broker/guard/quota/warden.h"
#include "sandbox/restraint.h"

namespace gatehouse::guard::quota {
namespace {

/// Ends early if the call is stopped.
Task<> holdReply(Call& call, Duration delay) {
    bool isOver = delay <= Duration::zero();
    if (isOver) co_return;
    Timer timer(call.session.services.loop);
    timer.start(delay, [&] {
        isOver = true;
        call.changed.notify();
    });
    while (!isOver && !call.stopped)
        co_await call.changed.wait();
}

class QuotaGuard : public Guard {
public:
    QuotaGuard(std::shared_ptr<Warden> warden, Session& session)
        : m_warden(std::move(warden)), m_tenant{session, m_warden->accountsFor(session)} {
        for (const auto& account : m_tenant.accounts)
            account->tenants.insert(&m_tenant);
    }
    ~QuotaGuard() override { leaveAccounts(); }

    std::optional<Objection> admit(Call& call) override {
        readQuotas();
        // A server's one call is its life. Each use of it is a call of its agent's.
        if (m_tenant.session.mode == Mode::Server) return std::nullopt;
        const auto now = Clock::now();
        for (const auto& account : m_tenant.accounts)
            if (const Duration wait = account->calls.waitFor(1, account->callRate(), now);
                wait > Duration::zero())
                return refuseCall(call, *account, wait);
        for (const auto& account : m_tenant.accounts)
            account->calls.spend(1, account->callRate(), now);
        return std::nullopt;
    }

    /// An agent that is over its disk limit may have deleted files since, or a person may have.
    Task<Objections> examine(Call& call, const Need& need) override {
        if (!call.view && (need.capability == Capability::Exec || need.capability == Capability::FsWrite))
            for (const auto& account : m_tenant.accounts)
                if (account->quotas.disk && (!account->disk.counted || isOverDiskLimit(*account)))
                    co_await m_warden->countFiles(*account, nullptr);
        co_return Objections();
    }

    Result<> commandStarts(Call& call) override {
        constexpr int kSmallFile = 64 << 10;
        if (!call.view) return {}; // run_outside runs as the user's own commands do
        m_warden->watch(call, m_tenant);
        for (const auto& account : m_tenant.accounts) {
            if (account->quotas.disk) borrowStorage(m_tenant, call);
            // It could fill the disk before the first look. A server would keep the cap for all its life.
            if (!call.mayWrite || !isOverDiskLimit(*account) || m_tenant.session.mode == Mode::Server)
                continue;
            TRY(sandbox::capFileSize(call.supervisor, kSmallFile));
            policy::Obstacle obstacle = policy::reachedLimit(Limit::Disk, *account->quotas.disk);
            obstacle.reason += fmt::format(" Until then no file can grow past {}.", formatSize(kSmallFile));
            reportLimit(call, *account, obstacle);
        }
        return {};
    }

    void commandEnded(Call& call) override {
        const auto command = m_warden->forget(call);
        if (!command) return;
        // Each new cgroup starts with a full share, so the kernel would never slow a row of short commands.
        const bool wasHeld =
            command->enclosedLimits.contains(Limit::Cpu) && Clock::now() - command->started > kCpuBurst;
        m_ended[call.id] = {command->chargedCpu, wasHeld ? command->encloser : nullptr,
                            command->guest != nullptr};
        if (call.mayWrite) m_tenant.uncounted.insert(call.id);
    }

    Task<> inspect(Call& call, mediation::Reply& reply) override {
        if (reply.outcome == Outcome::Refused && call.refusedBy == "limits.calls") co_await paceRefusal(call);
        const auto ended = m_ended.extract(call.id);
        if (!ended) co_return;
        if (call.measures.report && call.measures.report->ranOutOfMemory) reportGuestOutOfMemory(call);
        for (const auto& account : m_tenant.accounts)
            if (account->quotas.disk && call.mayWrite &&
                (isCountDue(*account, call.session.services.home) || account->disk.isBeingWatched ||
                 account->disk.tolerated == Footprint::kAnything))
                co_await m_warden->countFiles(*account, &call);
        m_tenant.uncounted.erase(call.id);
        for (const auto& account : m_tenant.accounts)
            if (account->quotas.cpu && call.measures.report &&
                ended.mapped().heldByKernelFor != account.get())
                co_await chargeUnseenCpu(call, *account, ended.mapped().unseenOf(call.measures.report->cpu));
    }

    Task<> close() override {
        leaveAccounts();
        m_tenant.storageLoan.reset();
        m_tenant.storage.reset();
        m_warden->rest();
        co_return;
    }

private:
    struct Ended {
        /// A guest's clock runs on while it is paused, so its word counts only for what lies between looks.
        Duration unseenOf(Duration reported) const {
            constexpr Duration kBetweenLooks(150);
            return ranInGuest ? std::min(reported - chargedCpu, kBetweenLooks) : reported - chargedCpu;
        }

        Duration chargedCpu{};
        const Account* heldByKernelFor = nullptr;
        bool ranInGuest = false;
    };

    /// A guest's memory is its session's own limit, or else a usual size.
    void reportGuestOutOfMemory(Call& call) const {
        constexpr const char* kOutOfMemory =
            "The sandbox's own kernel ran out of memory, and ended a process. "
            "The user can give it more with limits.memory in the policy.";
        call.measures.fields["out_of_memory"] = true;
        Account& account = *m_tenant.accounts.front();
        if (account.quotas.memory) return reportLimit(call, account, Limit::Memory);
        call.note(kOutOfMemory);
    }

    /// Requires a valid policy.
    void readQuotas() {
        for (const Session* each = &m_tenant.session; each; each = each->parent) {
            const policy::AgentSettings settings = each->settings();
            if (each == &m_tenant.session)
                m_tenant.hasSharedHome = settings.home == policy::HomeSharing::Agent;
            for (const auto& account : m_tenant.accounts) {
                if (account->agent != each->subject().agent || account->server != each->subject().server)
                    continue;
                if (account->quotas.disk != settings.quotas.disk) account->disk = {};
                account->quotas = settings.quotas;
                account->processes = settings.processes;
                if (settings.processes == policy::AgentSettings().processes) account->processes.reset();
            }
        }
    }

    static Objection refuseCall(Call& call, Account& account, Duration wait) {
        std::string reason = fmt::format("The agent reached its limit of calls, {}. Try again in {}.",
                                         formatRate(account.callRate(), Counting::Things),
                                         formatDuration(wait < std::chrono::seconds(1)
                                                            ? wait
                                                            : std::chrono::ceil<std::chrono::seconds>(wait)));
        call.measures.facts["retry_after_ms"] = wait.count();
        call.measures.limits[nameOf(Limit::Calls)] = account.amountOf(Limit::Calls);
        raiseAlert(call, account, Limit::Calls, reason);
        return {Decision::Deny, "limits.calls", std::move(reason)};
    }

    /// Each refusal costs two durable commits, which all agents wait behind.
    Task<> paceRefusal(Call& call) {
        constexpr Rate kRefusals{20, std::chrono::seconds(1)};
        constexpr Duration kLongestHold = std::chrono::seconds(30);
        TokenBucket& refusals = m_tenant.accounts.back()->refusals;
        const Duration wait = refusals.waitFor(1, kRefusals, Clock::now());
        if (wait < kLongestHold) refusals.spend(1, kRefusals, Clock::now());
        return holdReply(call, std::min(wait, kLongestHold));
    }

    /// A command that ends before it can be paused pays by waiting for its reply.
    static Task<> chargeUnseenCpu(Call& call, Account& account, Duration unseen) {
        if (unseen <= Duration::zero()) co_return;
        const Rate rate = account.cpuRate();
        const std::int64_t amount = std::chrono::microseconds(unseen).count();
        account.cpu.spend(amount, rate, Clock::now());
        const Duration ownShare = rate.period * amount / rate.amount;
        const Duration wait = std::min(account.cpu.waitFor(0, rate, Clock::now()), ownShare);
        if (wait == Duration::zero()) co_return;
        reportLimit(call, account, Limit::Cpu);
        co_await holdReply(call, wait);
    }

    void leaveAccounts() {
        for (const auto& account : m_tenant.accounts)
            account->tenants.erase(&m_tenant);
    }

    std::shared_ptr<Warden> m_warden;
    Tenant m_tenant;
    std::map<std::string, Ended> m_ended; ///< Until their replies are inspected.
};

} // namespace
} // namespace gatehouse::guard::quota

namespace gatehouse::guard {

GuardMaker quotaGuards(Context context) {
    return [warden = std::make_shared<quota::Warden>(context.services)](Session& session) {
        return std::make_unique<quota::QuotaGuard>(warden, session);
    };
}

} // namespace gatehouse::guard
