#include "broker/guard/quota/egress.h"

#include "broker/audit/alert.h"
#include "broker/guard/quota/token_bucket.h"
#include "broker/mediation/outflow.h"
#include "broker/mediation/ration.h"
#include "broker/mediation/session.h"

namespace gatehouse::guard {
namespace {

constexpr const char* kEgressRule = "limits.egress";

/// What an agent, or one of its servers, has sent. It outlasts their sessions, so a new one gains nothing.
struct EgressAccount {
    TokenBucket bucket;
    mediation::Ration alerts{std::chrono::steady_clock::now()};
};

/// By agent and server.
using EgressAccounts = std::map<std::pair<std::string, std::string>, EgressAccount>;

struct EgressLimit {
    std::string holder; ///< As a sentence starts with it.
    Rate rate;
    EgressAccount* account = nullptr;
};

class EgressGuard : public Guard {
public:
    EgressGuard(Session& session, std::shared_ptr<EgressAccounts> accounts)
        : m_session(session), m_accounts(std::move(accounts)) {}

    Task<Objections> examine(Call& call, const Need& need) override {
        Objections objections;
        if (need.capability == Capability::NetConnect)
            if (auto objection = charge(call, 0)) objections.push_back(std::move(*objection));
        co_return objections;
    }

    std::unique_ptr<mediation::Outflow> follow(Call& call, const Need&) override {
        return std::make_unique<Meter>(*this, call);
    }

private:
    /// Every connection has one, since a limit may be set while it is open.
    class Meter : public mediation::Outflow {
    public:
        Meter(EgressGuard& guard, Call& call) : m_guard(guard), m_call(call) {}

        bool wantsToCount() const override { return !m_guard.limits().empty(); }
        std::optional<Objection> count(std::int64_t bytes) override { return m_guard.charge(m_call, bytes); }

    private:
        EgressGuard& m_guard;
        Call& m_call;
    };

    /// Its own, and those of each session that it works for.
    const std::vector<EgressLimit>& limits() {
        const mediation::PolicySource& source = m_session.services.policy;
        if (std::exchange(m_edition, source.edition()) == source.edition()) return m_limits;
        m_limits.clear();
        for (const Session* each = &m_session; each; each = each->parent) {
            const policy::Subject& subject = each->subject();
            const std::optional<Rate> agents = source.current()->settingsFor(subject.agent).quotas.egress;
            const std::optional<Rate> rate = subject.server.empty() ? agents : each->settings().quotas.egress;
            if (rate && (subject.server.empty() || rate != agents)) addLimit(subject, *rate);
        }
        return m_limits;
    }

    void addLimit(const policy::Subject& subject, Rate rate) {
        EgressAccount* account = &(*m_accounts)[{subject.agent, subject.server}];
        if (std::ranges::count(m_limits, account, &EgressLimit::account) > 0) return; // it spawned its like
        m_limits.push_back(
            {subject.server.empty() ? "The agent " + subject.agent : "The server " + subject.server, rate,
             account});
    }

    /// A bucket that holds anything pays for a whole piece, and runs into debt.
    std::optional<Objection> charge(Call& call, std::int64_t bytes) {
        if (limits().empty()) return std::nullopt;
        const auto now = std::chrono::steady_clock::now();
        const auto waitOf = [&](const EgressLimit& limit) {
            return limit.account->bucket.waitFor(1, limit.rate, now);
        };
        const EgressLimit& tightest = *std::ranges::max_element(m_limits, {}, waitOf);
        if (const Duration wait = waitOf(tightest); wait > Duration::zero())
            return refusal(call, tightest, wait, now);
        for (const EgressLimit& limit : m_limits)
            limit.account->bucket.spend(bytes, limit.rate, now);
        return std::nullopt;
    }

    Objection refusal(Call& call, const EgressLimit& limit, Duration wait, TokenBucket::Moment now) {
        const std::string amount = formatRate(limit.rate, Counting::Bytes);
        const std::string reached =
            fmt::format("{} has sent all that its limit of {} allows", limit.holder, amount);
        limit.account->alerts.renew(now);
        if (limit.account->alerts.admit(amount, kAlertsPerHour)) {
            audit::Draft alert =
                audit::asAlert(call.event(audit::EventType::AlertRaised), audit::AlertKind::Quota,
                               audit::Severity::Medium, reached + '.');
            alert.fields["limit"] = "egress";
            alert.fields["amount"] = amount;
            call.raise(std::move(alert));
        }
        return {Decision::Deny, kEgressRule,
                fmt::format("{}; try again in {}.", reached,
                            formatDuration(std::chrono::ceil<std::chrono::seconds>(wait)))};
    }

    /// One for each amount that the policy has had.
    static constexpr std::size_t kAlertsPerHour = 8;

    Session& m_session;
    std::shared_ptr<EgressAccounts> m_accounts;
    int m_edition = 0;
    std::vector<EgressLimit> m_limits;
};

} // namespace

GuardMaker egressGuards(Context) {
    return [accounts = std::make_shared<EgressAccounts>()](Session& session) {
        return std::make_unique<EgressGuard>(session, accounts);
    };
}

} // namespace gatehouse::guard
