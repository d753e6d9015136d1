#include "ui/evidence/bundle_check.h"

#include "broker/audit/index/update.h"
#include "broker/audit/priority.h"
#include "ui/common/words.h"

namespace gatehouse::ui {

BundleCheck::BundleCheck(std::string path, Kept kept) : LogCheck(std::move(kept)), m_path(std::move(path)) {
    BundleCheck::verifyAll();
}

BundleCheck::~BundleCheck() {
    stopJob();
    m_stopIndexing.request_stop();
}

void BundleCheck::verifyAll() {
    const audit::Watch watch = beginJob();
    m_background.run([last = m_last, path = m_path, kept = kept(),
                      watch] { return audit::atLowPriority([&] { return open(last, path, kept, watch); }); },
                     [this, stop = watch.stop](Result<Opening> opening) {
                         if (!stop.stop_requested()) finish(std::move(opening));
                     });
}

Result<BundleCheck::Opening> BundleCheck::open(Opening last, const std::string& path, const Kept& kept,
                                               const audit::Watch& watch) {
    const FileStamp stamp = FileStamp::at(path);
    const bool isUnpacked = last.shown && last.stamp == stamp;
    // Unpacking takes about three times as long as verifying.
    const audit::Seq parts = isUnpacked ? 1 : 4;
    const audit::VerifyOptions options{
        .key = kept.key,
        .progress = [&](audit::Seq done, audit::Seq total) { watch.progress(done, parts * total); },
        .stop = watch.stop};
    auto [bundle, anchors] = TRY(audit::verifyBundleAgainst(path, kept.checkpointFiles, options));
    Opening opening{.bundle = std::move(bundle), .remarks = std::move(anchors.remarks), .stamp = stamp};
    if (opening.bundle.refusal) return opening;
    if (isUnpacked && last.shown->fits(opening.bundle)) {
        opening.shown = std::move(last.shown);
        return opening;
    }
    audit::PassingHome::removeAbandoned();
    const audit::Watch rest{
        [&](audit::Seq done, audit::Seq total) { watch.progress(total + 3 * done, 4 * total); }, watch.stop};
    opening.shown =
        std::make_shared<audit::UnpackedBundle>(TRY(audit::unpackBundle(path, opening.bundle, rest)));
    return opening;
}

void BundleCheck::finish(Result<Opening> opening) {
    if (!opening) {
        m_problem = opening.error().message;
        return setState(State::Failed);
    }
    // Its folder stays until the page that reads it is gone.
    const Opening before = std::exchange(m_last, std::move(*opening));
    if (m_last.shown != before.shown) {
        index();
        Q_EMIT unpacked();
    }
    setState(m_last.bundle.verdict.ok ? State::Whole : State::Broken);
}

/// A search scans what is not indexed, so it need not wait for this, and a failure only costs time.
void BundleCheck::index() {
    std::exchange(m_stopIndexing, {}).request_stop();
    if (!m_last.shown) return;
    m_indexer.run(
        [shown = m_last.shown, stop = m_stopIndexing.get_token()] {
            return audit::atLowPriority(
                [&] { return audit::updateIndex(shown->folder->home(), {.watch = {.stop = stop}}); });
        },
        [](const Result<audit::Seq>& /*indexed*/) {});
}

bool BundleCheck::vouchesFor(audit::Seq event) const {
    return state() == State::Whole && event < m_last.bundle.logSize;
}

bool BundleCheck::isAnchored(audit::Seq event) const {
    // A partial bundle is compared only with a checkpoint that covers all of it.
    const audit::Seq anchored = m_last.bundle.verdict.anchored;
    return vouchesFor(event) &&
           (m_last.bundle.scope == audit::BundleScope::Full ? event < anchored : anchored > 0);
}

std::optional<audit::Seq> BundleCheck::firstBad() const {
    return state() == State::Broken && m_last.shown ? m_last.bundle.verdict.firstBad : std::nullopt;
}

LogCheck::Summary BundleCheck::summary() const {
    const QString unverified = tr("Bundle not verified");
    switch (state()) {
    case State::Checking:
        return {Tone::Muted, "shield", tr("Verifying the bundle"),
                home() ? tr("Verifying the bundle…") : tr("Verifying and opening the bundle…"),
                tr("%1% done.").arg(percent())};
    case State::Cancelled:
        return {Tone::Muted, "shield", unverified, tr("The bundle is not verified."),
                tr("The check was cancelled.")};
    case State::Empty:
    case State::Whole: return summaryOfWhole();
    case State::Broken:
        if (const auto& refusal = m_last.bundle.refusal)
            return {Tone::Bad, "shield-broken", tr("Bundle refused"), tr("This file is refused."),
                    tr("It is no usable bundle: %1. Nothing was unpacked. Ask its sender for a new copy.")
                        .arg(Words::line(*refusal))};
        return {Tone::Bad, "shield-broken", tr("Bundle broken"),
                firstBad() ? tr("The bundle is broken at event %1.").arg(*firstBad())
                           : tr("The bundle does not verify."),
                (QStringList{Words::line(m_last.bundle.verdict.reason)} + remarks()
                 << tr("Do not rely on what it shows."))
                    .join(u' ')};
    case State::Failed:
        return {Tone::Caution, "warning", unverified,
                home() ? tr("The bundle cannot be verified.") : tr("The bundle cannot be opened."),
                Words::line(m_problem)};
    }
    std::unreachable();
}

LogCheck::Summary BundleCheck::summaryOfWhole() const {
    const audit::Verification& verdict = m_last.bundle.verdict;
    const bool isFull = m_last.bundle.scope == audit::BundleScope::Full;
    const bool isAllAnchored = verdict.anchored > 0 && verdict.anchored >= verdict.events;
    QStringList sentences{scopeWords()};
    if (!verdict.payloadsChecked) sentences.append(tr("Inputs and outputs were left out."));
    if (verdict.erased > 0)
        sentences.append(tr("The text of %1 of its events was erased.").arg(Words::number(verdict.erased)));
    if (verdict.keyTrusted) sentences.append(tr("Your key signed it."));
    if (verdict.anchored > 0)
        sentences.append(
            isAllAnchored
                ? tr("Your checkpoints confirm all of it.")
                : tr("Your checkpoints confirm the first %1.").arg(Words::number(verdict.anchored)));
    sentences.append(remarks());
    if (verdict.keyTrusted || isAllAnchored)
        return {Tone::Good, "shield-whole", isFull ? tr("Bundle verified") : tr("Partial bundle verified"),
                isFull ? tr("The bundle verifies.") : tr("This partial bundle verifies."),
                sentences.join(u' ')};

    sentences.append(tr("Anyone can make a bundle that fits its own key: compare it with the log’s key, or a "
                        "checkpoint, that you got elsewhere."));
    return {Tone::Caution, "shield", tr("Consistent with its own key only"),
            isFull ? tr("The bundle is consistent with its own key.")
                   : tr("This partial bundle is consistent with its own key."),
            sentences.join(u' ')};
}

QStringList BundleCheck::remarks() const {
    QStringList sentences;
    for (const std::string& remark : m_last.remarks)
        sentences.append(Words::line(remark));
    return sentences;
}

QString BundleCheck::scopeWords() const {
    const audit::BundleVerification& bundle = m_last.bundle;
    const QString events = Words::number(bundle.verdict.events);
    const QString all = Words::number(bundle.logSize);
    if (bundle.scope == audit::BundleScope::Full)
        return tr("It has every event up to its checkpoint: %1.").arg(events);
    if (bundle.scope == audit::BundleScope::Filtered)
        return tr("It has %1 of the log’s %2 events, and proves nothing about the others.").arg(events, all);
    return tr("It has %1 of the log’s %2 events, with no gap from %3 until %4.")
        .arg(events, all, bundle.since ? Words::moment(*bundle.since) : tr("the log’s start"),
             bundle.until && !bundle.reachesEnd ? Words::moment(*bundle.until) : tr("its checkpoint"));
}

} // namespace gatehouse::ui

#include "moc_bundle_check.cpp"
