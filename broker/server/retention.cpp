#include "broker/server/retention.h"

#include "broker/audit/expiry.h"
#include "broker/audit/index/folder.h"
#include "broker/audit/ledger.h"
#include "broker/audit/schema.h"

#include <sys/timerfd.h>

namespace gatehouse::server {
namespace {

using audit::ErasureOrder;
using audit::ErasurePlan;

constexpr Duration kPauseAfterFailure = std::chrono::seconds(10);

json::object erasureReport(const ErasurePlan& plan) {
    const audit::ErasureTotals& totals = plan.totals();
    return {{"events", totals.events},
            {"calls", totals.calls},
            {"bytes", totals.bytes},
            {"oldest", totals.span ? json::value(formatTime(totals.span->first)) : json::value()},
            {"newest", totals.span ? json::value(formatTime(totals.span->last)) : json::value()},
            {"running", json::array(totals.runningCalls.begin(), totals.runningCalls.end())},
            {"log_size", plan.logSize()}};
}

Result<std::optional<audit::Event>> lastErasureIn(const protocol::Home& home) {
    std::optional<audit::Database> database = TRY(audit::openLog(home, audit::Database::Access::Read));
    if (!database) return std::nullopt;
    return audit::latestErasure(*database);
}

Failure brokerIsStopping() {
    return Failure(Error{"the broker is stopping", Fault::Failed, ECANCELED});
}

} // namespace

Retention::Retention(mediation::Services& services)
    : m_services(services),
      m_turns(services.loop),
      m_changed(services.loop),
      // Unlike a Timer, it goes by the date, and so counts the time that the machine sleeps.
      m_alarm(::timerfd_create(CLOCK_REALTIME, TFD_CLOEXEC | TFD_NONBLOCK)) {}

Task<> Retention::run() {
    if (!m_alarm) {
        m_problem = "the broker could not make a timer; run `gatehouse stop`";
        co_return;
    }
    Watch alarm(m_services.loop, m_alarm.get(), m_changed);
    while (!m_closing) {
        if (std::uint64_t rings = 0; alarm.takeReadable()) {
            if (::read(m_alarm.get(), &rings, sizeof rings) < 0) continue;
            m_alarmTime.reset();
            m_isDue = true;
        } else if (std::exchange(m_isDue, false)) {
            const auto turn = co_await m_turns.enter();
            Result<> done = co_await resume();
            const Result<> expired = co_await expire();
            const Result<> purged = co_await purge();
            if (done) done = expired ? purged : expired;
            m_problem = done ? "" : done.error().message;
            if (!done) wakeBy(currentTime() + kPauseAfterFailure);
        } else {
            co_await m_changed.wait();
        }
    }
}

Task<> Retention::close() {
    m_closing = true;
    m_changed.notify();
    const auto turn = co_await m_turns.enter();
}

void Retention::noteGrowth() {
    if (m_keep && std::exchange(m_awaitsGrowth, false)) wakeBy(currentTime() + audit::graceFor(*m_keep));
}

void Retention::notePolicy() {
    if (keep() == m_keep && m_hasResumed) return;
    m_isDue = true;
    m_changed.notify();
}

/// Nothing while a policy file is broken: it may be the one that was to keep them longer.
std::optional<Duration> Retention::keep() const {
    const mediation::PolicySource& policy = m_services.policy;
    return policy.current() && policy.problem().empty() ? policy.current()->audit().keepPayloads
                                                        : std::nullopt;
}

void Retention::wakeBy(Time time) {
    if (m_alarmTime && *m_alarmTime <= time) return;
    m_alarmTime = time;
    const auto seconds = std::chrono::floor<std::chrono::seconds>(time);
    const itimerspec when{
        .it_value = {seconds.time_since_epoch().count(), std::chrono::nanoseconds(time - seconds).count()}};
    ::timerfd_settime(m_alarm.get(), TFD_TIMER_ABSTIME, &when, nullptr);
}

Task<Result<json::value>> Retention::erase(const json::object& with, const consent::Person& person) {
    ErasureOrder order = ErasureOrder::from(with);
    order = {.user = person.user,
             .program = person.program,
             .call = order.call,
             .session = order.session,
             .before = order.before};
    // What the person agreed to ends where the log did when they were asked.
    const Limits limits{.end = integerAt(with, "log_size").value_or(audit::Range().to)};
    if (flagAt(with, "dry_run")) {
        const auto plan = co_await survey(order, limits);
        CO_CHECK(plan);
        co_return erasureReport(*plan);
    }

    const auto turn = co_await m_turns.enter();
    const auto plan = co_await obey(order, limits);
    const Result<> purged = co_await purge();
    if (!purged) wakeBy(currentTime() + kPauseAfterFailure);
    CO_CHECK(plan);
    CO_CHECK(purged);
    co_return erasureReport(*plan);
}

Task<Result<>> Retention::resume() {
    if (m_hasResumed) co_return Result<>();
    const auto last = co_await m_services.loop.offload([&] { return lastErasureIn(m_services.home); });
    CO_CHECK(last);
    const auto erasure = last->and_then(audit::Erasure::from);
    m_owesPurge = m_owesPurge || erasure.has_value();
    // Retention needs no reminder, and the policy may have changed its mind.
    if (erasure && !erasure->isComplete && erasure->order.by != audit::Eraser::Retention) {
        if (!m_services.policy.problem().empty()) co_return Result<>();
        const Limits limits = ErasurePlan::limitsAfter(**last);
        const auto plan = co_await obey(erasure->order, limits);
        if (!plan && plan.error().fault == Fault::Failed) co_return Failure(plan.error());
    }
    m_hasResumed = true;
    co_return Result<>();
}

Task<Result<>> Retention::expire() {
    const auto refreshed = co_await m_services.policy.refresh();
    CO_CHECK(refreshed);
    m_keep = keep();
    m_awaitsGrowth = false;
    if (!m_keep) co_return Result<>();

    const audit::Seq size = m_services.log.size();
    const auto expiry = co_await m_services.loop.offload(
        [&] { return audit::findExpiry(m_services.home, *m_keep, currentTime()); });
    CO_CHECK(expiry);
    const auto plan = co_await carryOut(expiry->order, expiry->limits);
    CO_CHECK(plan);
    if (expiry->next) wakeBy(*expiry->next);
    m_awaitsGrowth = !expiry->next || !plan->totals().runningCalls.empty();
    if (m_services.log.size() > size) noteGrowth();
    co_return Result<>();
}

/// Goes through all that a person's order would take, and refuses it if the administrator's policy does.
Task<Result<ErasurePlan>> Retention::survey(ErasureOrder order, Limits limits) {
    const auto refreshed = co_await m_services.policy.refresh();
    CO_CHECK(refreshed);
    if (!m_services.policy.problem().empty())
        co_return refuse("nothing is erased while the policy is invalid, since it may forbid that: {}",
                         m_services.policy.problem());
    const std::optional<Duration> least = m_services.policy.current()->audit().keepAtLeast;

    auto plan = co_await m_services.loop.offload([&]() -> Result<ErasurePlan> {
        ErasurePlan opened = TRY(ErasurePlan::open(m_services.home, order, limits));
        while (TRY(opened.next())) {
        }
        return opened;
    });
    CO_CHECK(plan);
    if (const auto& span = plan->totals().span; least && span && span->last + *least > currentTime())
        co_return refuse(
            "the administrator's policy keeps payloads for {0}, and the newest of these until {1}. "
            "Nothing was erased; `--before {0}` takes only what is older",
            audit::formatKeep(*least), formatLocalTime(span->last + *least));
    co_return plan;
}

Task<Result<ErasurePlan>> Retention::obey(ErasureOrder order, Limits limits) {
    const auto surveyed = co_await survey(order, limits);
    CO_CHECK(surveyed);
    limits.end = std::min(limits.end, surveyed->logSize());
    limits.sparedCalls = surveyed->totals().runningCalls;
    co_return co_await carryOut(order, limits);
}

Task<Result<ErasurePlan>> Retention::carryOut(ErasureOrder order, Limits limits) {
    auto plan =
        co_await m_services.loop.offload([&] { return ErasurePlan::open(m_services.home, order, limits); });
    CO_CHECK(plan);
    for (bool hasBegun = false;; hasBegun = true) {
        const auto batch =
            co_await m_services.loop.offload([&]() -> Result<std::optional<audit::ErasureBatch>> {
                std::optional<audit::ErasureBatch> next = TRY(plan->next());
                if (next) TRY(plan->noteTampering(m_services.home, *next));
                return next;
            });
        CO_CHECK(batch);
        if (!*batch) break;
        if (order.by == audit::Eraser::Retention && keep() != m_keep) break;
        Result<> done = brokerIsStopping();
        if (!m_closing) done = co_await commit(**batch);
        if (!done && hasBegun) done.error().message += ". Only a part is erased so far";
        CO_CHECK(done);
        if (const auto& alert = (*batch)->alert) {
            audit::Draft event = *alert;
            std::ignore = co_await m_services.log.record(std::move(event)); // the record says it too
        }
    }
    co_return plan;
}

/// The index goes first: a crash in between leaves payloads to be indexed again, and never an entry without
/// its payload, which nothing would come back for.
Task<Result<>> Retention::commit(const audit::ErasureBatch& batch) {
    const auto lock = co_await m_services.loop.offload([&]() -> Result<audit::IndexLock> {
        audit::IndexLock taken = TRY(audit::IndexLock::take(m_services.home));
        TRY(taken.forget(batch.seqs));
        return taken;
    });
    CO_CHECK(lock);
    m_owesPurge = true;
    audit::Recorder::Job job = [&](audit::Ledger& ledger) { return ledger.erase(batch.seqs, batch.record); };
    co_return co_await m_services.log.between(std::move(job));
}

/// Each try holds the log only for a moment, so that a slow reader delays the erasure and not the agents.
Task<Result<>> Retention::purge() {
    constexpr int kTries = 25;
    constexpr Duration kPause(200);
    if (m_owesPurge && onErased) onErased();
    for (int tries = 1; m_owesPurge; ++tries) {
        audit::Recorder::Job job = [](audit::Ledger& ledger) { return ledger.journal().purge(); };
        const Result<> purged = co_await m_services.log.between(std::move(job));
        if (purged)
            m_owesPurge = false;
        else if (purged.error().code == EBUSY && tries < kTries && !m_closing)
            co_await sleepFor(m_services.loop, kPause);
        else
            co_return fail(
                "the erasure is recorded, but the log's files still hold copies: {}. The broker keeps "
                "trying to remove them",
                purged.error().message);
    }
    co_return Result<>();
}

} // namespace gatehouse::server
