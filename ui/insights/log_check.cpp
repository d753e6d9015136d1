#include "ui/insights/log_check.h"

#include "broker/audit/reader.h"
#include "ui/common/words.h"

namespace gatehouse::ui {
namespace {

constexpr Duration kShortestPause{1000};
/// A pause is this many times as long as the round before it, so that a large log costs little.
constexpr int kPausePerRound = 50;

} // namespace

LogCheck::LogCheck(protocol::Home home) : m_home(std::move(home)) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &LogCheck::runRound);
    runRound();
}

LogCheck::~LogCheck() {
    m_stop.request_stop();
}

void LogCheck::start() {
    m_percent = 0;
    setState(State::Checking);
    runRound();
}

void LogCheck::cancel() {
    m_stop.request_stop();
    m_running = false;
    setState(State::Cancelled);
}

void LogCheck::logGrew() {
    m_stale = true;
    // A broken log stays broken on view, and a cancelled check stays cancelled, until the person asks.
    if (!m_running && !m_pause.isActive() && m_state != State::Broken && m_state != State::Cancelled)
        m_pause.start();
}

void LogCheck::runRound() {
    std::exchange(m_stop, {}).request_stop();
    m_pause.stop();
    m_running = true;
    m_stale = false;
    m_started = currentTime();

    audit::VerifyOptions options{.stop = m_stop.get_token()};
    if (m_checkpoint) options.checkpoints.push_back(*m_checkpoint);
    options.progress = [this](audit::Seq done, audit::Seq total) {
        const int percent = total > 0 ? static_cast<int>(100 * done / total) : 0;
        QMetaObject::invokeMethod(this, [this, percent] {
            if (std::exchange(m_percent, percent) != percent && m_state == State::Checking) Q_EMIT changed();
        });
    };
    m_background.run(
        [home = m_home, options]() -> Result<Round> {
            // Read first, so that the verification covers it.
            auto checkpoint = audit::Reader(home).checkpoint().value_or(std::nullopt);
            audit::Verification result = TRY(audit::verify(home, options));
            return Round{std::move(result), std::move(checkpoint)};
        },
        [this, stop = options.stop](Result<Round> round) {
            if (!stop.stop_requested()) finishRound(std::move(round));
        });
}

void LogCheck::finishRound(Result<Round> round) {
    m_running = false;
    m_pause.setInterval(std::clamp<Duration>(kPausePerRound * (currentTime() - m_started), kShortestPause,
                                             std::chrono::hours(1)));
    if (!round) {
        m_problem = round.error().message;
        setState(State::Failed);
    } else if (m_result = std::move(round->result); !m_result.ok) {
        setState(State::Broken);
    } else {
        m_checkpoint = std::move(round->checkpoint);
        setState(m_result.events > 0 ? State::Whole : State::Empty);
    }
    if (m_stale) logGrew();
}

void LogCheck::setState(State state) {
    m_state = state;
    Q_EMIT changed();
}

LogCheck::Summary LogCheck::summary() const {
    switch (m_state) {
    case State::Checking:
        return {Tone::Muted, "shield", tr("Verifying the log"), tr("Verifying the log…"),
                tr("%1% done.").arg(m_percent)};
    case State::Cancelled:
        return {Tone::Muted, "shield", tr("Log not verified"), tr("The log is not verified."),
                tr("The check was cancelled.")};
    case State::Empty:
        return {Tone::Muted, "shield", tr("Log empty"), tr("The log is empty."),
                tr("It is verified here as it grows.")};
    case State::Whole: {
        const QString time = Words::moment(m_started);
        QString detail =
            m_result.events == 1
                ? tr("Its one event was verified at %1.").arg(time)
                : tr("All %1 events were verified at %2.").arg(Words::number(m_result.events), time);
        if (!m_result.payloadsChecked)
            detail += u' ' + tr("Inputs and outputs were not: their key is missing.");
        return {Tone::Good, "shield-whole", tr("Log verified"), tr("The log is whole."), detail};
    }
    case State::Broken:
        return {Tone::Bad, "shield-broken", tr("Log broken"),
                m_result.firstBad ? tr("The log is broken at event %1.").arg(*m_result.firstBad)
                                  : tr("The log is broken."),
                tr("%1 Keep a copy of %2 as evidence.")
                    .arg(Words::line(m_result.reason), Words::path(m_home.state))};
    case State::Failed:
        return {Tone::Caution, "warning", tr("Log not verified"), tr("The log cannot be verified."),
                Words::line(m_problem)};
    }
    std::unreachable();
}

} // namespace gatehouse::ui

#include "moc_log_check.cpp"
