#include "broker/forward/courier.h"

#include "broker/forward/checkpoint_file.h"
#include "broker/forward/receiver.h"

#include <algorithm>

namespace gatehouse::forward {
namespace {

/// A round ends after this long without an event. It is also the receiver's time to store what it has read:
/// if it dies sooner, the round fails.
constexpr Duration kQuietSpell{2000};
constexpr Duration kQuietSpellAtFinish{100};

/// These bound what is sent twice after a failure.
constexpr std::chrono::seconds kLongestRound{30};
constexpr std::size_t kLargestRound = 16 << 20;

constexpr Duration kSoonestRetry{250};
constexpr Duration kLatestRetry{60'000};

/// A receiver that merely restarts is back by then.
constexpr std::chrono::seconds kTroubleWorthAnAlert{3};

constexpr std::chrono::seconds kTimeToFinish{2};

} // namespace

Courier::Courier(mediation::Services& services, Feed& feed, net::Trust& trust, const policy::Forward& where)
    : m_services(services),
      m_feed(feed),
      m_errand(services.loop),
      m_delivery{.url = where.url},
      m_changed(services.loop),
      m_wait(services.loop),
      m_lastChance(services.loop) {
    if (where.kind == policy::Forward::Kind::File)
        m_outlet = std::make_unique<CheckpointFile>(m_errand, where.path, services.home);
    else
        m_outlet = std::make_unique<Receiver>(m_errand, where, services.policy, trust);
}

Task<> Courier::run() {
    const auto saved = audit::readDelivery(m_services.home, m_delivery.url, m_feed.key());
    if (!saved) {
        m_delivery.problem = saved.error().message;
        while (!isFinishing())
            co_await m_changed.wait();
        co_return;
    }
    m_delivery = m_saved = *saved;
    while (!m_errand.isCalledOff) {
        if (m_isPlaceChecked) co_await awaitGrowth(m_delivery.settled, std::nullopt);
        if (m_isPlaceChecked && !hasMoreThan(m_delivery.settled)) break;
        const bool isLast = isFinishing();
        const Result<> sent = co_await sendRound();
        m_outlet->close();
        if (!sent && !m_errand.isCalledOff) co_await endure(sent.error().message);
        co_await save();
        if (!sent && isLast) break;
    }
}

void Courier::noticeGrowth() {
    if (m_awaitsGrowth) m_changed.notify();
}

void Courier::retryNow() {
    if (!m_awaitsRetry) return;
    m_wait.cancel();
    m_changed.notify();
}

void Courier::finish() {
    if (isFinishing()) return;
    m_finishAt = m_services.log.size();
    m_lastChance.start(kTimeToFinish, [this] { m_errand.callOff(); });
    m_changed.notify();
}

Task<Result<>> Courier::sendRound() {
    const Result<> placed = co_await checkPlace();
    CO_CHECK(placed);
    const Result<> opened = co_await m_outlet->open();
    CO_CHECK(opened);
    auto reached = co_await writeWhileBusy();
    CO_CHECK(reached);
    const Result<> confirmed = co_await m_outlet->confirm();
    CO_CHECK(confirmed);
    m_delivery = std::move(*reached);
    m_troubledSince.reset();
    co_return Result<>();
}

/// In a log that was put back to an older copy, the saved place would skip events that were never sent.
Task<Result<>> Courier::checkPlace() {
    if (!m_isPlaceChecked && m_delivery.settled > 0) {
        const auto leaf = co_await m_feed.leafBefore(m_delivery.settled);
        CO_CHECK(leaf);
        if (*leaf != m_delivery.lastLeaf) {
            std::string reason = fmt::format(
                "The log no longer has event {} as it was forwarded, so it was put back or changed. It is "
                "being sent again from the start; `gatehouse verify --checkpoint` says more.",
                m_delivery.settled - 1);
            const bool isRaised = co_await raiseAlert("integrity", "high", std::move(reason));
            if (!isRaised)
                co_return fail("the log no longer has what was forwarded"); // the next round says so
            m_delivery.settled = m_delivery.anchored = 0;
            m_delivery.lastLeaf.clear();
        }
    }
    m_isPlaceChecked = true;
    co_return Result<>();
}

/// Gives where the destination will stand once it confirms.
Task<Result<audit::Delivery>> Courier::writeWhileBusy() {
    audit::Delivery reached = m_delivery;
    reached.problem.clear();
    reached.isAlerted = false;
    // After trouble a short round soon shows that it is over.
    const auto deadline = Clock::now() + (m_delivery.problem.empty() ? Duration(kLongestRound) : kQuietSpell);
    std::size_t bytes = 0;
    const auto isFull = [&] {
        return bytes >= kLargestRound || Clock::now() >= deadline || m_errand.isCalledOff;
    };
    do {
        auto batch = co_await m_feed.read(m_outlet->cargo(), reached.settled);
        CO_CHECK(batch);
        // Nothing comes while the stored checkpoint is ahead of the writer, and asking at once would spin.
        const bool isBacklog = !batch->bytes.empty() && !batch->isAnchored;
        if (!batch->bytes.empty()) {
            const Result<> written = co_await m_outlet->write(batch->bytes);
            CO_CHECK(written);
            bytes += std::exchange(batch->bytes, {}).size();
            reached.settled = batch->end;
            reached.lastLeaf = std::move(batch->lastLeaf);
            if (batch->isAnchored) reached.anchored = batch->end;
        }
        if (!isBacklog) co_await rest(m_outlet->pause());
        if (isFull()) {
            co_await rest(kQuietSpell);
            break;
        }
        co_await awaitGrowth(reached.settled, kQuietSpell);
    } while (hasMoreThan(reached.settled));
    if (isFinishing()) co_await sleepFor(m_services.loop, kQuietSpellAtFinish);
    co_return reached;
}

Task<> Courier::endure(std::string problem) {
    m_delivery.problem = std::move(problem);
    if (!m_troubledSince) m_troubledSince = Clock::now();
    const auto lasted = std::chrono::floor<Duration>(Clock::now() - *m_troubledSince);
    if (lasted >= kTroubleWorthAnAlert && !m_delivery.isAlerted) {
        std::string reason =
            fmt::format("Nothing is forwarded there for now: {}. What it misses is sent once that is mended.",
                        m_delivery.problem);
        m_delivery.isAlerted = co_await raiseAlert("forward_failed", "medium", std::move(reason));
    }
    co_await save();
    m_awaitsRetry = true;
    co_await rest(std::clamp(lasted / 4, kSoonestRetry, kLatestRetry));
    m_awaitsRetry = false;
}

Task<bool> Courier::raiseAlert(std::string_view kind, std::string_view severity, std::string reason) {
    if (isFinishing()) co_return false; // nothing follows `broker.stopped`
    audit::Draft alert{audit::EventType::AlertRaised};
    alert.fields["kind"] = kind;
    alert.fields["severity"] = severity;
    alert.fields["target"] = m_delivery.url;
    alert.fields["reason"] = reason;
    const auto recorded = co_await m_services.log.record(std::move(alert));
    co_return recorded.has_value();
}

/// If this fails, the next broker sends some events again, and that is all.
Task<> Courier::save() {
    if (m_delivery == m_saved) co_return;
    const auto saved =
        co_await m_services.loop.offload([&] { return audit::saveDelivery(m_services.home, m_delivery); });
    if (saved) m_saved = m_delivery;
}

Task<> Courier::awaitGrowth(Seq past, std::optional<Duration> limit) {
    if (limit) m_wait.start(*limit, [this] { m_changed.notify(); });
    m_awaitsGrowth = true;
    while (!hasMoreThan(past) && !isFinishing() && (!limit || m_wait.isRunning()))
        co_await m_changed.wait();
    m_awaitsGrowth = false;
    m_wait.cancel();
}

Task<> Courier::rest(Duration time) {
    m_wait.start(time, [this] { m_changed.notify(); });
    while (m_wait.isRunning() && !isFinishing())
        co_await m_changed.wait();
    m_wait.cancel();
}

} // namespace gatehouse::forward
