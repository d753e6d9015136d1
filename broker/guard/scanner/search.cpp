#include "broker/guard/scanner/search.h"

#include "broker/guard/scanner/encodings.h"

#include <re2/re2.h>

#include <algorithm>

namespace gatehouse::guard::scanning {
namespace {

constexpr std::size_t kBlock = 48 << 10;
constexpr std::size_t kMargin = 2 << 10; ///< What is read on each side of a block, for context.
constexpr int kDeepestEncoding = 2;

struct Hit {
    std::size_t rule = 0;
    Span bytes;
};

std::vector<const Rule*> rulesOf(const RuleBook& book, Direction direction) {
    std::vector<const Rule*> rules;
    for (const Rule& rule : book.rules)
        if (rule.direction == direction) rules.push_back(&rule);
    return rules;
}

/// Searches one block after another, with the same buffers.
class BlockSearch {
public:
    BlockSearch(const RuleIndex& index, int depth)
        : m_index(index), m_depth(depth), m_cues(index.rules.size()) {}

    /// In bytes of the block.
    std::vector<Hit> run(std::string_view block) {
        m_plain.read(block);
        m_words.read(m_plain.text(), m_index.phrases.vocabulary());
        m_scale.forget();
        findCues();
        std::vector<Hit> hits;
        for (std::size_t rule = 0; rule < m_index.rules.size(); ++rule)
            for (const Span bytes : apply(*m_index.rules[rule], m_cues[rule], block))
                hits.insert(hits.end(), {rule, bytes});
        if (m_depth < kDeepestEncoding) searchEncoded(hits);
        return hits;
    }

private:
    /// Where each rule's `find` matches, in words.
    void findCues() {
        for (std::vector<Span>& cues : m_cues)
            cues.clear();
        // Few words can start a phrase. They are gathered without a branch, which would be mispredicted.
        m_candidates.resize(std::max(m_candidates.size(), m_words.size()));
        std::uint32_t* last = m_candidates.data();
        const RuleIndex::Start* starts = m_index.starts.data();
        const std::span<const WordId> ids = m_words.ids();
        for (std::uint32_t at = 0; at + 1 < ids.size(); ++at) {
            *last = at;
            last += static_cast<int>(starts[ids[at]].next.mayHave(ids[at + 1]));
        }
        if (!ids.empty()) *last++ = static_cast<std::uint32_t>(ids.size() - 1);

        for (const std::size_t at : std::span(m_candidates.data(), last)) {
            const RuleIndex::Start& start = starts[ids[at]];
            const WordId second = m_words.id(at + 1);
            for (const auto& [rule, next] : start.rules) {
                if (!next.mayHave(second) || (m_depth == 0 && m_index.rules[rule]->encoded)) continue;
                std::vector<Span>& cues = m_cues[rule];
                if (!cues.empty() && at < cues.back().end) continue;
                if (const std::size_t length = m_index.phrases.match(*m_index.rules[rule]->find, m_words, at))
                    cues.push_back({at, at + length});
            }
        }
    }

    std::vector<Span> apply(const Rule& rule, const std::vector<Span>& cues, std::string_view block) {
        std::vector<Span> found;
        if ((rule.encoded && m_depth == 0) || (rule.find && cues.empty())) return found;
        if (rule.invisible) return m_plain.hadInvisibles() ? findTrick(*rule.invisible, block) : found;
        const auto consider = [&](Span bytes, Span words) {
            const bool isName = rule.prose &&
                                !m_plain.text().substr(bytes.begin, bytes.size()).contains(' ') &&
                                words.size() < 4;
            if (!isName && m_scale.accepts(rule, words)) found.push_back(m_plain.originalOf(bytes));
        };
        if (rule.pattern) {
            for (const Span stretch : stretchesAround(rule, cues))
                forEachMatch(*rule.pattern, stretch,
                             [&](Span bytes) { consider(bytes, m_words.wordsIn(bytes)); });
        } else {
            for (const Span cue : cues)
                consider(m_words.bytesOf(cue), cue);
        }
        return found;
    }

    /// Where a rule's pattern is worth trying. The stretches do not overlap.
    std::vector<Span> stretchesAround(const Rule& rule, const std::vector<Span>& cues) const {
        if (!rule.find) return {{0, m_plain.text().size()}};
        std::vector<Span> stretches;
        for (const Span cue : cues) {
            const Span stretch = m_words.bytesOf(cue).widened(rule.reach, m_plain.text().size());
            if (!stretches.empty() && stretch.begin <= stretches.back().end)
                stretches.back().end = stretch.end;
            else
                stretches.push_back(stretch);
        }
        return stretches;
    }

    void forEachMatch(const RE2& pattern, Span stretch, const auto& action) const {
        const re2::StringPiece text(m_plain.text().data(), m_plain.text().size());
        re2::StringPiece match;
        while (stretch.begin < stretch.end &&
               pattern.Match(text, stretch.begin, stretch.end, RE2::UNANCHORED, &match, 1)) {
            const auto begin = static_cast<std::size_t>(match.data() - text.data());
            if (!match.empty()) action(Span{begin, begin + match.size()});
            stretch.begin = begin + std::max<std::size_t>(match.size(), 1);
        }
    }

    void searchEncoded(std::vector<Hit>& hits) {
        for (const Decoded& decoded : decodeStretches(m_words)) {
            if (!m_inner) m_inner = std::make_unique<BlockSearch>(m_index, m_depth + 1);
            for (const Hit& hit : m_inner->run(decoded.text)) {
                // Only roughly where in the stretch it is, but near enough to tell which block it belongs to.
                const std::size_t into = hit.bytes.begin * decoded.from.size() / decoded.text.size();
                const Span bytes{decoded.from.begin + (into - (into % kMargin)), decoded.from.end};
                hits.push_back({hit.rule, m_plain.originalOf(bytes)});
            }
        }
    }

    const RuleIndex& m_index;
    int m_depth;
    PlainText m_plain;
    Words m_words;
    Scale m_scale{m_index.signs, m_words};
    std::vector<std::uint32_t> m_candidates;
    std::vector<std::vector<Span>> m_cues;
    std::unique_ptr<BlockSearch> m_inner;
};

} // namespace

RuleIndex::RuleIndex(const RuleBook& book, Direction direction)
    : phrases(book.phrases),
      rules(rulesOf(book, direction)),
      starts(phrases.vocabulary().size()),
      signs(phrases, rules) {
    for (std::size_t place = 0; place < rules.size(); ++place) {
        const Rule& rule = *rules[place];
        if (!rule.find) continue;
        for (const WordId word : phrases.firstWords(*rule.find)) {
            const WordFilter next = phrases.secondWords(*rule.find, word);
            starts[word].next.add(next);
            starts[word].rules.emplace_back(place, next);
        }
    }
}

std::vector<Finding> search(const RuleIndex& index, std::string_view text) {
    struct Tally {
        std::size_t count = 0;
        std::size_t end = 0;
    };
    std::vector<Tally> tallies(index.rules.size());
    std::vector<Finding> findings;
    BlockSearch blocks(index, 0);
    for (std::size_t begin = 0; begin < text.size(); begin += kBlock) {
        const Span read = Span{begin, begin + kBlock}.widened(kMargin, text.size());
        std::vector<Hit> hits = blocks.run(text.substr(read.begin, read.size()));
        std::ranges::stable_sort(hits, {}, [](const Hit& hit) { return hit.bytes.begin; });
        for (const auto& [rule, bytes] : hits) {
            // What starts in the far half of a margin lacks context here, and is the neighbour's to find.
            const std::size_t offset = read.begin + bytes.begin;
            const bool isLong = bytes.size() > kMargin;
            if ((offset + (kMargin / 2) < begin && !isLong) || offset >= begin + kBlock + (kMargin / 2))
                continue;
            Tally& tally = tallies[rule];
            if (tally.count == kMostFindingsOfRule || offset < tally.end) continue;
            tally = {tally.count + 1, offset + bytes.size()};
            findings.push_back({index.rules[rule]->id, offset, bytes.size(), index.rules[rule]->what});
        }
    }
    std::ranges::stable_sort(findings, {}, &Finding::offset);
    return findings;
}

} // namespace gatehouse::guard::scanning
