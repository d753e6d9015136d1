#include "broker/audit/anchor_sieve.h"

#include "broker/audit/merkle.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::audit {
namespace {

/// About 32 MB of them are compared in one walk over the events.
constexpr std::size_t kClaimsPerWalk = 100'000;

/// A signature takes as long as a hundred events. Past these, only one that would settle something is
/// checked.
constexpr std::int64_t kSignaturesCheckedOutright = 1000;

std::string someCheckpoints(std::int64_t count) {
    return fmt::format("{} checkpoint{}", count, count == 1 ? "" : "s");
}

} // namespace

std::vector<std::string> AnchorSieve::Catch::notes() const {
    std::vector<std::string> texts;
    for (const auto* kept : {&agreeing, &differing, &unreached, &stranger})
        if (*kept) texts.push_back((*kept)->note.text());
    return texts;
}

Result<AnchorSieve::Catch> AnchorSieve::sift(const std::vector<std::string>& files, KeptReading reading) {
    reading.onCheckpoint = [this](KeptCheckpoint kept) { return take(std::move(kept)); };
    KeptCounts all;
    std::vector<std::string>& remarks = m_catch.report.remarks;
    for (const std::string& file : files) {
        const KeptCounts counts = TRY(readKept(file, reading));
        all = {all.lines + counts.lines, all.checkpoints + counts.checkpoints, all.broken + counts.broken};
        if (counts.checkpoints == 0) remarks.push_back(fmt::format("{} holds no checkpoint.", file));
    }
    if (all.checkpoints == 0) {
        const std::string what = files.size() == 1 ? files.front() : "each of those files";
        if (all.lines == 0) return badInput("{} is empty", what);
        return badInput(
            "{} holds no whole checkpoint with its signature. Give what `gatehouse checkpoint` prints, "
            "or a file that `[audit] forward` or its syslog receiver wrote",
            what);
    }
    TRY(compareClaims());
    if (m_catch.notes().empty()) m_catch.stranger = m_firstPassedOver;
    for (const auto* kept : {&m_catch.agreeing, &m_catch.differing, &m_catch.unreached})
        if (*kept) m_catch.report.furthest = std::max(m_catch.report.furthest, (*kept)->checkpoint.size);
    remark(all.broken);
    return m_catch;
}

Result<> AnchorSieve::take(KeptCheckpoint kept) {
    const Checkpoint& checkpoint = kept.signedNote.checkpoint;
    if (!m_subject.key || checkpoint.origin != m_subject.key->name) {
        // One receiver serves many logs.
        const bool isExpected = kept.form == KeptCheckpoint::Form::Message;
        m_foreign += isExpected;
        auto& place = isExpected ? m_firstPassedOver : m_catch.stranger;
        if (!place) place = std::move(kept.signedNote);
        return {};
    }
    if (++m_own <= kSignaturesCheckedOutright && !isGenuine(kept.signedNote, kept.form)) return {};
    m_claims.push_back({checkpoint.size, checkpoint.root, kept.signedNote.note.text(), kept.form});
    return m_claims.size() < kClaimsPerWalk ? Result<>() : compareClaims();
}

/// Anyone may write to a receiver, so a forgery there counts only while the log's key is itself in doubt.
bool AnchorSieve::isGenuine(const SignedCheckpoint& checkpoint, KeptCheckpoint::Form form) {
    if (checkpoint.isFrom(*m_subject.key)) return true;
    const bool isNoise = form == KeptCheckpoint::Form::Message && m_subject.isKeyTrusted;
    m_forged += isNoise;
    auto& place = isNoise ? m_firstPassedOver : m_catch.stranger;
    if (!place) place = checkpoint;
    return false;
}

/// The largest alone would not do: after a rewrite, the broker sends out checkpoints that agree with it.
Result<> AnchorSieve::compareClaims() {
    std::ranges::sort(m_claims, {}, &Claim::size);
    TRY(judgeClaims());
    const auto keep = [&](std::optional<SignedCheckpoint>& kept, const Claim& claim, auto isBetter) {
        if (kept && !isBetter(claim.size, kept->checkpoint.size)) return;
        if (auto parsed = SignedCheckpoint::parse(claim.note); parsed && isGenuine(*parsed, claim.form))
            kept = std::move(*parsed);
    };
    for (const Claim& claim : m_claims)
        if (claim.fit == Fit::Differs) keep(m_catch.differing, claim, std::less());
    for (const Claim& claim : m_claims | std::views::reverse)
        if (claim.fit != Fit::Differs)
            keep(claim.fit == Fit::Agrees ? m_catch.agreeing : m_catch.unreached, claim, std::greater());
    m_claims.clear();
    return {};
}

Result<> AnchorSieve::judgeClaims() {
    const auto judge = [](Claim& claim, const Hash& root) {
        claim.fit = claim.root == root ? Fit::Agrees : Fit::Differs;
    };
    if (!m_subject.walk) {
        for (Claim& claim : m_claims)
            if (m_subject.latest && claim.size == m_subject.latest->size)
                judge(claim, m_subject.latest->root);
        return {};
    }
    Frontier tree;
    auto next = m_claims.begin();
    const auto wantsMore = [&] {
        for (; next != m_claims.end() && next->size == tree.size(); ++next)
            judge(*next, tree.root());
        return next != m_claims.end();
    };
    if (!wantsMore()) return {};
    return m_subject.walk([&](std::string_view line) {
        tree.append(leafHash(line));
        return wantsMore();
    });
}

void AnchorSieve::remark(std::int64_t broken) {
    std::vector<std::string>& remarks = m_catch.report.remarks;
    if (m_foreign > 0)
        remarks.push_back(
            fmt::format("Passed over {} of other logs.{}", someCheckpoints(m_foreign),
                        m_subject.isKeyTrusted
                            ? ""
                            : " Only --key shows that this log did not take the place of one of them."));
    if (m_forged > 0)
        remarks.push_back(fmt::format("Passed over {} with this log's name and a false signature.",
                                      someCheckpoints(m_forged)));
    if (broken > 0)
        remarks.push_back(fmt::format("Passed over {} cut short or garbled.", someCheckpoints(broken)));
}

} // namespace gatehouse::audit
