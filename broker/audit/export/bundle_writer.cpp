#include "broker/audit/export/bundle_writer.h"

#include "broker/audit/export/bundle.h"
#include "broker/audit/export/tar_writer.h"
#include "broker/audit/proof.h"
#include "broker/protocol/text.h"

#include <algorithm>
#include <bit>
#include <set>

namespace gatehouse::audit {
namespace {

/// Only each block's root is kept. A proof hashes its event's block again.
constexpr Seq kLeavesInBlock = 1024;

/// Every node over some hashes. A last node without a sibling moves up as it is, which gives RFC 6962's tree.
class TreeLevels {
public:
    explicit TreeLevels(std::vector<Hash> bottom = {}) {
        m_levels.push_back(std::move(bottom));
        while (m_levels.back().size() > 1) {
            const std::vector<Hash>& below = m_levels.back();
            std::vector<Hash> level((below.size() + 1) / 2, below.back());
            for (std::size_t index = 0; index < below.size() / 2; ++index)
                level[index] = nodeHash(below[2 * index], below[2 * index + 1]);
            m_levels.push_back(std::move(level));
        }
    }

    Hash root() const { return m_levels.back().empty() ? Frontier().root() : m_levels.back().front(); }
    Seq width() const { return std::ssize(m_levels.front()); }

    Proof prove(Seq index) const {
        return proveInclusion(index, width(), [&](Seq from, Seq to) {
            const auto level = std::bit_width(static_cast<std::uint64_t>(to - from - 1));
            return m_levels[level][from >> level];
        });
    }

private:
    std::vector<std::vector<Hash>> m_levels;
};

json::object proofFields(Seq seq, const Proof& proof) {
    json::array hashes;
    hashes.reserve(proof.size());
    for (const Hash& hash : proof)
        hashes.emplace_back(protocol::toBase64(bytesOf(hash)));
    return {{"seq", seq}, {"proof", std::move(hashes)}};
}

std::string proofLine(Seq seq, const Proof& proof) {
    return json::serialize(proofFields(seq, proof)) + '\n';
}

/// A tar member's size comes before its bytes, so the log is read once to measure, and again for each part.
class BundleWriter {
public:
    BundleWriter(ExportSource& source, const ExportOptions& options, const ByteSink& sink)
        : m_source(source),
          m_options(options),
          m_tar(sink),
          m_scope(options.picksEvents() ? BundleScope::Filtered
                  : options.isPartial() ? BundleScope::Range
                                        : BundleScope::Full),
          m_withPayloads(options.withPayloads && !source.isLocked()),
          m_run{0, source.size()},
          m_exported{.logSize = source.size(), .lacksPayloadKey = options.withPayloads && source.isLocked()} {
    }

    Result<Exported> run() {
        TRY(hashLog());
        if (m_exported.isDamaged && isPartial())
            return refuse("the log is damaged, so no part of it can be proved; `gatehouse verify` says more. "
                          "A bundle without filters, or another format, still exports it");
        if (m_scope == BundleScope::Range) TRY(chooseRange());
        if (m_scope == BundleScope::Filtered) TRY(chooseMatches());
        if (isPartial()) TRY(measureChosen());

        TRY(m_tar.open());
        TRY(m_tar.add(member::kManifest, json::serialize(manifest()) + '\n'));
        TRY(m_tar.add(member::kKey, m_source.key() + '\n'));
        TRY(m_tar.add(member::kCheckpoint, m_source.checkpoint()));
        TRY(writeEvents());
        if (isPartial()) TRY(writeProofs());
        if (m_scope == BundleScope::Range) TRY(writeWithProofs(member::kEdges, {m_run.from - 1, m_run.to}));
        TRY(m_tar.add(member::kPayloads, ""));
        if (m_withPayloads) TRY(writePayloads());
        if (!m_erasures.empty()) TRY(writeWithProofs(member::kErasures, m_erasures));
        TRY(m_tar.close());
        return m_exported;
    }

private:
    bool isPartial() const { return m_scope != BundleScope::Full; }

    void startPass() {
        const int passes = 2 + (isPartial() ? 2 : 0) + (m_scope == BundleScope::Filtered ? 1 : 0);
        m_source.startPass(m_passesDone++, passes + (m_withPayloads ? 1 : 0));
    }

    Result<> eachChosen(const std::function<Result<>(Seq, std::string_view)>& take) {
        startPass();
        return m_source.eachLine(m_run, [&](Seq seq, std::string_view line) {
            return m_scope != BundleScope::Filtered || m_isChosen[seq] ? take(seq, line) : Result<>();
        });
    }

    Result<> hashLog() {
        std::vector<Hash> roots;
        Frontier block;
        startPass();
        TRY(m_source.eachLine({}, [&](Seq, std::string_view line) {
            block.append(leafHash(line));
            if (block.size() == kLeavesInBlock) roots.push_back(std::exchange(block, {}).root());
            ++m_exported.events;
            m_eventBytes += std::ssize(line) + 1;
            return Result<>();
        }));
        if (block.size() > 0) roots.push_back(block.root());
        m_blocks = TreeLevels(std::move(roots));
        m_exported.isDamaged = !m_source.isSignedTree(m_exported.events, m_blocks.root());
        return {};
    }

    /// Every event before the run is earlier than the span and every one after it later, even if the clock
    /// was set back.
    Result<> chooseRange() {
        if (const auto since = m_options.filter.since)
            m_run.from = TRY(m_source.firstMatch({.since = since}, Order::OldestFirst)).value_or(m_run.to);
        if (const auto until = m_options.filter.until)
            m_run.to = TRY(m_source.firstMatch({.until = until}, Order::NewestFirst)).value_or(-1) + 1;
        return {};
    }

    Result<> chooseMatches() {
        startPass();
        m_isChosen.resize(m_source.size());
        m_run = {m_source.size(), 0};
        return m_source.eachMatch([&](const Event& event) {
            m_isChosen[event.seq] = true;
            m_run = {std::min(m_run.from, event.seq), event.seq + 1};
            return Result<>();
        });
    }

    /// A range has no gap and a bundle has all its events' payloads or none, so this cannot be left out.
    Result<> checkPayloadsAreAskedFor(const Event& event) const {
        const Filter& span = m_options.filter;
        const Time time = event.time();
        const bool isInSpan = (!span.since || time >= *span.since) && (!span.until || time < *span.until);
        if (isInSpan || objectAt(event.fields, "payloads").empty()) return {};
        return refuse(
            "the clock was set back, so this range would disclose the payloads of event {}, from {}; "
            "widen the span to take it in, give --no-payloads, or add another filter",
            event.seq, formatTime(time));
    }

    Result<> measureChosen() {
        m_exported.events = m_eventBytes = 0;
        return eachChosen([&](Seq seq, std::string_view line) -> Result<> {
            if (m_scope == BundleScope::Range && m_withPayloads)
                TRY(checkPayloadsAreAskedFor(Event::parse(seq, line)));
            ++m_exported.events;
            m_eventBytes += std::ssize(line) + 1;
            const Proof blank = proveInclusion(seq, m_source.size(), [](Seq, Seq) { return Hash(); });
            m_proofBytes += std::ssize(proofLine(seq, blank));
            return Result<>();
        });
    }

    json::object manifest() const {
        json::object fields{{"format", kBundleFormat},
                            {"scope", nameOf(m_scope)},
                            {"partial", isPartial()},
                            {"events", m_exported.events},
                            {"payloads", m_withPayloads}};
        if (m_scope != BundleScope::Range) return fields;
        if (m_options.filter.since) fields["since"] = formatTime(*m_options.filter.since);
        if (m_options.filter.until) fields["until"] = formatTime(*m_options.filter.until);
        return fields;
    }

    Result<> writeEvents() {
        TRY(m_tar.begin(member::kEvents, m_eventBytes));
        return eachChosen([&](Seq, std::string_view line) -> Result<> {
            TRY(m_tar.write(line));
            return m_tar.write("\n");
        });
    }

    Result<Proof> prove(Seq seq) {
        const Seq block = seq / kLeavesInBlock;
        if (std::exchange(m_openBlock, block) != block) {
            std::vector<Hash> leaves;
            TRY(m_source.eachLine({block * kLeavesInBlock, (block + 1) * kLeavesInBlock},
                                  [&](Seq, std::string_view line) {
                                      leaves.push_back(leafHash(line));
                                      return Result<>();
                                  }));
            m_leaves = TreeLevels(std::move(leaves));
        }
        if (seq % kLeavesInBlock >= m_leaves.width()) return fail("events were removed during the export");
        Proof proof = m_leaves.prove(seq % kLeavesInBlock);
        std::ranges::copy(m_blocks.prove(block), std::back_inserter(proof));
        return proof;
    }

    Result<> writeProofs() {
        startPass();
        TRY(m_tar.begin(member::kProofs, m_proofBytes));
        for (Seq seq = m_run.from; seq < m_run.to; ++seq)
            if (m_scope != BundleScope::Filtered || m_isChosen[seq])
                TRY(m_tar.write(proofLine(seq, TRY(prove(seq)))));
        return {};
    }

    /// Events that a verifier needs besides the chosen ones. Those that the log does not have are left out.
    Result<> writeWithProofs(std::string_view name, const std::set<Seq>& seqs) {
        std::string lines;
        for (const Seq wanted : seqs)
            TRY(m_source.eachLine({std::max<Seq>(wanted, 0), wanted + 1},
                                  [&](Seq seq, std::string_view line) -> Result<> {
                                      json::object fields = proofFields(seq, TRY(prove(seq)));
                                      fields["event"] = protocol::toBase64(line);
                                      lines.append(json::serialize(fields)).push_back('\n');
                                      return {};
                                  }));
        return m_tar.add(name, lines);
    }

    Result<> writePayloads() {
        std::size_t written = 0;
        return eachChosen([&](Seq seq, std::string_view line) -> Result<> {
            const Vault::Opened opened = TRY(m_source.payloadsOf(Event::parse(seq, line)));
            if (opened.isDamaged()) m_exported.isDamaged = true;
            if (opened.erasedBy >= m_source.size())
                return fail("payloads were erased during the export, after its checkpoint; export again");
            if (opened.erasedBy) m_erasures.insert(*opened.erasedBy);
            for (auto salt = opened.salts.begin(); const Payload& payload : opened.payloads) {
                // The role comes from the log, which may have been tampered with.
                if (!isPayloadRole(payload.role)) {
                    m_exported.isDamaged = true;
                    break;
                }
                if (++written > kMostBundlePayloads)
                    return refuse("a bundle holds at most {} payloads; export a shorter span of time",
                                  kMostBundlePayloads);
                TRY(m_tar.add(fmt::format("{}{}.{}.{}", member::kPayloads, seq, payload.role, toHex(*salt++)),
                              payload.bytes));
            }
            return {};
        });
    }

    ExportSource& m_source;
    const ExportOptions& m_options;
    TarWriter m_tar;
    BundleScope m_scope;
    bool m_withPayloads;
    Range m_run;                  ///< Holds every chosen event.
    std::vector<bool> m_isChosen; ///< By `seq`, for a filtered bundle.
    std::set<Seq> m_erasures;     ///< Those that account for the payloads that are not there.
    Exported m_exported;
    std::int64_t m_eventBytes = 0;
    std::int64_t m_proofBytes = 0;
    int m_passesDone = 0;
    TreeLevels m_blocks;
    TreeLevels m_leaves; ///< Of m_openBlock.
    Seq m_openBlock = -1;
};

} // namespace

Result<Exported> writeBundle(ExportSource& source, const ExportOptions& options, const ByteSink& sink) {
    return BundleWriter(source, options, sink).run();
}

} // namespace gatehouse::audit
