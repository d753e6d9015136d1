#include "broker/audit/export/bundle_anchors.h"

#include "broker/audit/anchor_sieve.h"
#include "broker/audit/export/bundle_contents.h"
#include "broker/audit/merkle.h"
#include "sandbox/os/files.h"

#include <algorithm>
#include <set>

namespace gatehouse::audit {
namespace {

/// Picks the checkpoints that a bundle is held against.
class BundleSifter {
public:
    explicit BundleSifter(const VerifyOptions& options) : m_options(options) {}

    /// Reads what it claims to be. Nothing is verified here.
    Result<> open(const std::string& path) {
        Fd file = TRY(openFile(path, O_RDONLY | O_NONBLOCK));
        if (!S_ISREG(TRY(statusOf(file)).st_mode)) return badInput("{} is not a plain file", path);
        m_contents = TRY(BundleContents::read(
            std::move(file), [this](std::int64_t) { return checkStop(); },
            [](const PayloadMember&) { return Result<>(); }));
        const std::string ownKey = TRY(m_contents.text(member::kKey));
        m_key = TRY(VerifierKey::parse(m_options.key.value_or(ownKey.substr(0, ownKey.find('\n')))));
        m_latest = TRY(SignedCheckpoint::parse(TRY(m_contents.text(member::kCheckpoint)))).checkpoint;
        return {};
    }

    Result<AnchorSieve::Catch> sift(const std::vector<std::string>& files) {
        const bool isPartial = m_contents.has(member::kProofs);
        AnchorSieve::Subject subject{
            .key = m_key, .isKeyTrusted = m_options.key.has_value(), .latest = m_latest};
        if (!isPartial) subject.walk = [this](const auto& take) { return walk(take); };
        const KeptReading reading{.onEvent = [this](const KeptEvent& event) { noteEvent(event); },
                                  .stop = m_options.stop};
        AnchorSieve::Catch caught = TRY(AnchorSieve(std::move(subject)).sift(files, reading));
        if (!caught.unreached) return caught;

        const bool isExcused = isPartial ? caught.agreeing || caught.differing : endsWhereTheLogStood(caught);
        const Seq later = caught.unreached->checkpoint.size;
        if (isExcused) caught.unreached.reset();
        if (later > m_latest.size)
            caught.report.remarks.push_back(
                isExcused
                    ? fmt::format("The log went on to {} events; the bundle stops at {}.", later,
                                  m_latest.size)
                    : "Nothing given shows that the log once stood where the bundle ends. If it has only "
                      "grown since, leave out the later checkpoints.");
        return caught;
    }

private:
    Result<> checkStop() const {
        if (!m_options.stop.stop_requested()) return {};
        return Failure(Error{"verification was cancelled", Fault::Refused, ECANCELED});
    }

    Result<> walk(const std::function<bool(std::string_view)>& take) {
        MemberLines events = TRY(m_contents.lines(member::kEvents));
        Seq count = 0;
        while (const auto line = TRY(events.next())) {
            TRY(checkStop());
            if (++count == m_latest.size) m_lastLeaf = toHex(bytesOf(leafHash(*line)));
            if (!take(*line)) break;
        }
        return {};
    }

    void noteEvent(const KeptEvent& event) {
        if (event.seq == m_latest.size && m_followed.size() < 2 &&
            m_key.name.ends_with(fmt::format("/{}", event.log)))
            m_followed.emplace(event.prev);
    }

    /// Each event holds the hash of the one before it, so the first that the bundle lacks vouches for it all.
    bool endsWhereTheLogStood(const AnchorSieve::Catch& caught) const {
        if (!m_followed.empty()) return m_followed == std::set{m_lastLeaf};
        return caught.agreeing && caught.agreeing->checkpoint.size == m_latest.size;
    }

    const VerifyOptions& m_options;
    BundleContents m_contents;
    VerifierKey m_key;
    Checkpoint m_latest;
    std::string m_lastLeaf;
    std::set<std::string> m_followed; ///< The `prev` of collected events that come just after its end.
};

} // namespace

Result<AnchoredBundleVerification>
verifyBundleAgainst(const std::string& path, const std::vector<std::string>& files, VerifyOptions options) {
    Result<AnchorSieve::Catch> caught;
    if (!files.empty()) {
        BundleSifter sifter(options);
        const Result<> opened = sifter.open(path);
        caught = opened ? sifter.sift(files) : Failure(opened.error());
        if (opened && !caught && caught.error().fault != Fault::Failed) return Failure(caught.error());
    }
    if (caught) std::ranges::move(caught->notes(), std::back_inserter(options.checkpoints));
    BundleVerification bundle = TRY(verifyBundle(path, options));
    // What is wrong with a bundle is the verifier's to say. But none passes without its checkpoints.
    if (!caught && bundle.verdict.ok) return Failure(caught.error());
    return AnchoredBundleVerification{std::move(bundle), caught ? caught->report : AnchorReport()};
}

} // namespace gatehouse::audit
