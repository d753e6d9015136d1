#include "ui/evidence/live_check.h"

#include "broker/audit/priority.h"
#include "ui/common/words.h"

namespace gatehouse::ui {
namespace {

constexpr Duration kPauseAfterGrowth{1000};
/// The broker gives no notice when a witness has caught up.
constexpr Duration kPauseForWitnesses{3000};
/// Everything is read again after this many times as long as that took, so that a large log costs little.
constexpr int kRestPerRound = 200;
constexpr Duration kLongestRest = std::chrono::hours(1);

} // namespace

LiveCheck::LiveCheck(protocol::Home home) : m_home(std::move(home)) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (state() == State::Broken || state() == State::Cancelled) return;
        runRound(m_hasGrown && currentTime() >= m_last.nextOfEverything ? Depth::Everything
                                                                        : Depth::NewEvents);
    });
    runRound(Depth::Everything);
}

LiveCheck::~LiveCheck() {
    stopJob();
}

void LiveCheck::logGrew() {
    m_hasGrown = true;
    // A broken log stays broken on view, and a cancelled check stays cancelled, until the person asks.
    if (!m_isRunning && !m_pause.isActive() && state() != State::Broken && state() != State::Cancelled)
        m_pause.start(kPauseAfterGrowth);
}

void LiveCheck::runRound(Depth depth) {
    m_pause.stop();
    m_isRunning = true;
    m_hasGrown = false;
    if (state() == State::Failed) depth = Depth::Everything;
    const audit::Watch watch = beginJob();
    m_background.run(
        [last = m_last, depth, home = m_home, kept = kept(), watch] {
            return audit::atLowPriority([&] { return advance(last, depth, home, kept, watch); });
        },
        [this, stop = watch.stop](Result<Round> round) {
            if (!stop.stop_requested()) finishRound(std::move(round));
        });
}

Result<LiveCheck::Round> LiveCheck::advance(Round round, Depth depth, const protocol::Home& home,
                                            const Kept& kept, const audit::Watch& watch) {
    // Before the log, so that a witness is ahead only of one that has lost events.
    round.witnesses = audit::readDeliveries(home).value_or(std::vector<audit::Delivery>());
    if (depth == Depth::NewEvents && round.tree)
        if (auto grown = round.tree->grown(home, watch.stop)) {
            round.verdict.events = grown->size();
            round.tree = std::move(grown);
            return round;
        }

    const Time started = currentTime();
    std::optional<audit::VerifiedTree> present = audit::VerifiedTree::read(home);
    audit::VerifyOptions options{.key = kept.key, .progress = watch.progress, .stop = watch.stop};
    if (round.tree) options.checkpoints.push_back(round.tree->checkpoint());
    if (present) options.checkpoints.push_back(present->checkpoint());
    audit::AnchoredVerification checked = TRY(audit::verifyAgainst(home, kept.checkpointFiles, options));
    round.verdict = std::move(checked.verdict);
    round.compared = checked.anchors.furthest;
    if (round.verdict.ok && present) round.tree = std::move(present);
    const Time ended = currentTime();
    round.nextOfEverything = ended + std::min(kRestPerRound * (ended - started), kLongestRest);
    return round;
}

void LiveCheck::finishRound(Result<Round> round) {
    m_isRunning = false;
    if (round) {
        m_last = std::move(*round);
        setState(!m_last.verdict.ok          ? State::Broken
                 : m_last.verdict.events > 0 ? State::Whole
                                             : State::Empty);
    } else {
        m_problem = round.error().message;
        setState(State::Failed);
    }
    const auto isBehind = [this](const audit::Delivery& witness) {
        return witness.anchored < m_last.verdict.events;
    };
    if (m_hasGrown)
        logGrew();
    else if (state() == State::Whole && std::ranges::any_of(m_last.witnesses, isBehind))
        m_pause.start(kPauseForWitnesses);
}

bool LiveCheck::vouchesFor(audit::Seq event) const {
    return state() == State::Whole && event < m_last.verdict.events;
}

bool LiveCheck::isAnchored(audit::Seq event) const {
    return vouchesFor(event) && event < std::max(m_last.compared, witnessed());
}

std::optional<audit::Seq> LiveCheck::firstBad() const {
    return state() == State::Broken ? m_last.verdict.firstBad : std::nullopt;
}

audit::Seq LiveCheck::witnessed() const {
    audit::Seq furthest = 0;
    for (const audit::Delivery& witness : m_last.witnesses)
        if (witness.anchored <= m_last.verdict.events) furthest = std::max(furthest, witness.anchored);
    return furthest;
}

LogCheck::Summary LiveCheck::summary() const {
    switch (state()) {
    case State::Checking:
        return {Tone::Muted, "shield", tr("Verifying the log"), tr("Verifying the log…"),
                tr("%1% done.").arg(percent())};
    case State::Cancelled:
        return {Tone::Muted, "shield", tr("Log not verified"), tr("The log is not verified."),
                tr("The check was cancelled.")};
    case State::Empty:
        return {Tone::Muted, "shield", tr("Log empty"), tr("The log is empty."),
                tr("It is verified here as it grows.")};
    case State::Whole: return summaryOfWhole();
    case State::Broken:
        return {Tone::Bad, "shield-broken", tr("Log broken"),
                firstBad() ? tr("The log is broken at event %1.").arg(*firstBad()) : tr("The log is broken."),
                tr("%1 Keep a copy of %2 as evidence.")
                    .arg(Words::line(m_last.verdict.reason), Words::path(m_home.state))};
    case State::Failed:
        return {Tone::Caution, "warning", tr("Log not verified"), tr("The log cannot be verified."),
                Words::line(m_problem)};
    }
    std::unreachable();
}

LogCheck::Summary LiveCheck::summaryOfWhole() const {
    const audit::Verification& verdict = m_last.verdict;
    QStringList sentences{tr("All %Ln events are verified.", nullptr, static_cast<int>(verdict.events))};
    if (!verdict.payloadsChecked) sentences.append(tr("Inputs and outputs are not: their key is missing."));
    if (verdict.erased > 0)
        sentences.append(tr("The text of %1 of them was erased.").arg(Words::number(verdict.erased)));
    if (verdict.keyTrusted) sentences.append(tr("Your key signed them."));
    sentences.append(anchorWords());
    const QString trouble = witnessTrouble();
    if (trouble.isEmpty())
        return {Tone::Good, "shield-whole", tr("Log verified"), tr("The log is whole."),
                sentences.join(u' ')};
    sentences.append(trouble);
    return {Tone::Caution, "warning", tr("Log verified; a witness needs attention"), tr("The log is whole."),
            sentences.join(u' ')};
}

/// A given checkpoint was compared with the events. Of a witness there is only the broker's word.
QString LiveCheck::anchorWords() const {
    const auto say = [this](audit::Seq events, const QString& ofAll, const QString& ofSome) {
        return events >= m_last.verdict.events ? ofAll : ofSome.arg(Words::number(events));
    };
    QStringList sentences;
    if (m_last.compared > 0)
        sentences.append(say(m_last.compared, tr("Your checkpoints confirm them all."),
                             tr("Your checkpoints confirm the first %1.")));
    if (witnessed() > 0)
        sentences.append(
            say(witnessed(), tr("A witness anchors them all."), tr("A witness anchors the first %1.")));
    return sentences.isEmpty() ? tr("None is anchored.") : sentences.join(u' ');
}

QString LiveCheck::witnessTrouble() const {
    for (const audit::Delivery& witness : m_last.witnesses) {
        if (witness.anchored > m_last.verdict.events)
            return tr("But %1 was sent a checkpoint of %2 events: compare the log with what it has.")
                .arg(Words::line(witness.url), Words::number(witness.anchored));
        if (!witness.problem.empty())
            return tr("Forwarding to %1: %2").arg(Words::line(witness.url), Words::line(witness.problem));
    }
    return {};
}

} // namespace gatehouse::ui

#include "moc_live_check.cpp"
