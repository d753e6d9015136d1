#include "broker/guard/baseline/baselines.h"

#include "broker/guard/baseline/entropy_monitor.h"
#include "broker/guard/baseline/pace.h"
#include "broker/guard/baseline/repeats.h"
#include "broker/guard/baseline/signals.h"
#include "broker/mediation/authorizer.h"

#include <unordered_set>

namespace gatehouse::guard {
namespace {

using mediation::Entrance;
using mediation::Reply;

/// The command of `gatehouse run` is the person's, and a relayed request the client's.
bool isAgentsChoice(const Call& call) {
    return call.request.entrance == Entrance::Tools || call.request.entrance == Entrance::Hook;
}

/// Not a mistake, a fault of ours, or what has an alert of its own.
bool isRefusalOfAccess(std::string_view rule) {
    constexpr std::string_view kOthers[] = {
        "malformed",         "policy.invalid",          "session.stopped",    "consent.queue",
        mediation::kCutRule, mediation::kNoSandboxRule, "changes.unavailable"};
    return !rule.starts_with("limits.") && std::ranges::count(kOthers, rule) == 0;
}

/// To wait for something is to ask the same again and again.
bool isPolling(const Call& call, const Reply& reply) {
    constexpr std::size_t kLargestWait = 1024;
    if (flagAt(reply.output.facts, "running") || call.request.tool == "BashOutput") return true;
    return call.request.size <= kLargestWait && textAt(call.arguments(), "command").contains("sleep ");
}

/// Watches for repeated refusals, which is all that can be said of a server's session.
class RefusalGuard : public Guard {
public:
    void noticeRuling(Call& call, const Need& need, const mediation::Ruling& ruling) override {
        if (!ruling.allows()) noticeRefusal(call, ruling.verdict.rule, &need);
    }

    Task<> inspect(Call& call, Reply& reply) override {
        if (reply.outcome == Outcome::Refused && !call.need) noticeRefusal(call, call.refusedBy, nullptr);
        co_return;
    }

protected:
    virtual void countRefusal(Call&) {}

    AlertAllowance m_allowance;

private:
    void noticeRefusal(Call& call, const std::string& rule, const Need* need) {
        if (!isRefusalOfAccess(rule)) return;
        countRefusal(call);
        if (!m_streak.add(std::chrono::steady_clock::now()) || !m_allowance.take("denials")) return;
        audit::Draft alert = baselineAlert(
            call, BaselineSignal::Denials,
            fmt::format("This session was refused {} times within {} minutes, the last time by the rule {}.",
                        RefusalStreak::kRefusals, RefusalStreak::kWithin.count(), rule));
        if (need) audit::addAccess(alert.fields, need->capability, need->target);
        alert.fields["rule"] = rule;
        call.raise(std::move(alert));
    }

    RefusalStreak m_streak;
};

/// Also compares an agent's session with that agent's history.
class BaselineGuard : public RefusalGuard {
public:
    BaselineGuard(Session& session, mediation::Mediator& mediator, std::shared_ptr<KeptHabits> habits)
        : m_session(session),
          m_mediator(mediator),
          m_habits(std::move(habits)),
          m_entropy(session, *m_habits) {}

    Task<Objections> examine(Call& call, const Need& need) override {
        if (!m_habits->get()) co_await m_habits->awaitLoaded();
        if (!isAgentsChoice(call)) co_return Objections();
        std::optional<audit::Draft> alert;
        if (m_observed.insert(call.id).second) alert = observe(call);
        if (!alert && usesNetwork(need.capability)) alert = m_entropy.reconsider(call);
        if (alert) co_await cutNetwork(call, std::move(*alert));

        // The policy was heard before the cut.
        Objections objections;
        if (usesNetwork(need.capability) && m_session.networkState == NetworkState::Cut)
            objections.push_back({Decision::Deny, mediation::kCutRule, m_session.cutReason()});
        co_return objections;
    }

    void noticeRuling(Call& call, const Need& need, const mediation::Ruling& ruling) override {
        RefusalGuard::noticeRuling(call, need, ruling);
        if (need.capability == Capability::NetConnect && need.resolvedFrom.empty())
            noticeHost(call, need.target, ruling.allows());
    }

    Task<> inspect(Call& call, Reply& reply) override {
        if (!m_habits->get()) co_await m_habits->awaitLoaded();
        co_await RefusalGuard::inspect(call, reply);
        // A command that replies while it runs comes here again when it has ended.
        const bool goesOn = call.need && flagAt(reply.output.facts, "running");
        if (!isAgentsChoice(call) || goesOn) co_return;
        if (m_observed.erase(call.id) == 0)
            if (auto alert = observe(call)) co_await cutNetwork(call, std::move(*alert));
        noticeResult(call, reply);
    }

    Task<> close() override {
        finishMinute();
        m_habits->startSaving();
        co_return;
    }

private:
    std::optional<audit::Draft> observe(Call& call) {
        count(call, Activity::Calls, 1);
        return m_entropy.observe(call);
    }

    /// The cut comes first, since it does not wait for the log.
    Task<> cutNetwork(Call& call, audit::Draft alert) {
        std::ignore = co_await m_mediator.cutByGuard(m_mediator.sessions().at(m_session.id), kEntropyRule,
                                                     textAt(alert.fields, "reason"));
        call.raise(std::move(alert));
    }

    void noticeResult(Call& call, const Reply& reply) {
        CallDigest digest;
        digest.addFacts(reply.output.relayed ? *reply.output.relayed : reply.output.facts);
        count(call, Activity::BytesRead, digest.bytes);
        if (reply.outcome == Outcome::Refused || isPolling(call, reply)) return;
        digest.addText(call.request.tool);
        digest.addValue(call.request.arguments);
        const auto cycle = m_cycles.add(digest.hash);
        if (!cycle || !m_allowance.take("loop")) return;
        const std::string reason =
            cycle->calls == 1
                ? fmt::format("This session made the same call {} times in a row, with the same result.",
                              cycle->rounds)
                : fmt::format("This session went round the same {} calls {} times, with the same results.",
                              cycle->calls, cycle->rounds);
        call.measures.events.push_back(baselineAlert(call, BaselineSignal::Loop, reason));
    }

    void noticeHost(Call& call, std::string_view target, bool isAllowed) {
        const std::string_view host = target.substr(0, target.rfind(':'));
        const Habits* habits = m_habits->get();
        if (!habits || habits->knowsHost(host)) return;
        if (isAllowed && isUnexposed(m_session)) m_habits->change().learnHost(host);
        if (m_newHosts.size() >= kMaxKnownHosts) m_newHosts.clear();
        if (m_newHosts.emplace(host).second) count(call, Activity::NewHosts, 1);
    }

    void countRefusal(Call& call) override { count(call, Activity::Refusals, 1); }

    void count(Call& call, Activity activity, std::int64_t amount) {
        const Habits* habits = m_habits->get();
        if (!habits) return;
        const PaceMoment now = std::chrono::steady_clock::now();
        if (m_minute.isOver(now)) finishMinute();
        const std::int64_t soFar = m_minute.add(activity, amount, now);
        const auto limit = habits->limitPerMinute(activity);
        if (!limit || soFar <= *limit || !m_allowance.take(nameOf(activity))) return;
        audit::Draft alert = baselineAlert(
            call, BaselineSignal::Rate,
            fmt::format("This session reached {} within a minute, where its agent's busiest minutes have {}.",
                        describeActivity(activity, soFar),
                        describeActivity(activity, habits->busiest[std::to_underlying(activity)])));
        alert.fields["activity"] = nameOf(activity);
        call.raise(std::move(alert));
    }

    void finishMinute() {
        const auto minute = m_minute.finish();
        if (minute && isUnexposed(m_session)) m_habits->change().learnMinute(*minute);
    }

    Session& m_session;
    mediation::Mediator& m_mediator;
    const std::shared_ptr<KeptHabits> m_habits;
    EntropyMonitor m_entropy;
    CycleFinder m_cycles;
    MinuteTally m_minute;
    std::unordered_set<std::string> m_observed; ///< The calls under way that examine() has met.
    std::unordered_set<std::string> m_newHosts;
};

} // namespace

GuardMaker baselineGuards(Context context) {
    const auto store = std::make_shared<HabitStore>(context.services);
    return [store, &mediator = context.mediator](Session& session) -> std::unique_ptr<Guard> {
        if (session.mode == Mode::Server) return std::make_unique<RefusalGuard>();
        return std::make_unique<BaselineGuard>(session, mediator, store->of(session.subject().agent));
    };
}

} // namespace gatehouse::guard
