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

Span widened(Span span, std::size_t by, std::size_t limit) {
    return {span.begin - std::min(span.begin, by), std::min(span.end + by, limit)};
}

/// Weighs the signs around one rule's matches. They come in order, so no word is tried twice for a sign.
class Scale {
public:
    Scale(const Rule& rule, const Phrasebook& phrases, const Words& words)
        : m_rule(rule), m_phrases(phrases), m_words(words), m_cursors(rule.near.size()) {}

    bool accepts(Span match) {
        const Span window = widened(match, m_rule.within, m_words.size());
        int atBest = 0;
        for (const Sign& sign : m_rule.near)
            atBest += std::max(sign.weight, 0);
        for (std::size_t index = 0; index < m_cursors.size() && atBest >= m_rule.needs; ++index) {
            const Sign sign = m_rule.near[index];
            if (isIn(window, sign.term, m_cursors[index]) != (sign.weight > 0))
                atBest -= std::abs(sign.weight);
        }
        return atBest >= m_rule.needs;
    }

private:
    struct Cursor {
        std::size_t word = 0;
        bool matches = false;
    };

    bool isIn(Span window, TermId term, Cursor& cursor) const {
        if (cursor.word < window.begin) cursor = {window.begin};
        while (!cursor.matches && cursor.word < window.end) {
            cursor.matches = m_phrases.mayStart(term, m_words.id(cursor.word)) &&
                             m_phrases.match(term, m_words, cursor.word) > 0;
            if (!cursor.matches) ++cursor.word;
        }
        return cursor.matches && cursor.word < window.end;
    }

    const Rule& m_rule;
    const Phrasebook& m_phrases;
    const Words& m_words;
    std::vector<Cursor> m_cursors;
};

/// Searches one block after another, with the same buffers.
class BlockSearch {
public:
    BlockSearch(const RuleIndex& index, int depth)
        : m_index(index), m_depth(depth), m_cues(index.rules.size()) {}

    /// In bytes of the block.
    std::vector<Hit> run(std::string_view block) {
        m_plain.read(block);
        m_words.read(m_plain.text(), m_index.phrases.vocabulary());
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
        for (std::size_t at = 0; at < m_words.size(); ++at) {
            const RuleIndex::Start& start = m_index.starts[m_words.id(at)];
            const WordId second = m_words.id(at + 1);
            if (!start.next.mayHave(second)) continue;
            for (const auto& [rule, next] : start.rules) {
                if (!next.mayHave(second) || (m_depth == 0 && m_index.rules[rule]->encoded)) continue;
                std::vector<Span>& cues = m_cues[rule];
                if (!cues.empty() && at < cues.back().end) continue;
                if (const std::size_t length = m_index.phrases.match(*m_index.rules[rule]->find, m_words, at))
                    cues.push_back({at, at + length});
            }
        }
    }

    std::vector<Span> apply(const Rule& rule, const std::vector<Span>& cues, std::string_view block) const {
        std::vector<Span> found;
        if ((rule.encoded && m_depth == 0) || (rule.find && cues.empty())) return found;
        if (rule.invisible) return m_plain.hadInvisibles() ? findTrick(*rule.invisible, block) : found;
        Scale scale(rule, m_index.phrases, m_words);
        const auto consider = [&](Span bytes, Span words) {
            const bool isName = rule.prose &&
                                !m_plain.text().substr(bytes.begin, bytes.size()).contains(' ') &&
                                words.size() < 4;
            if (!isName && scale.accepts(words)) found.push_back(m_plain.originalOf(bytes));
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
            const Span stretch = widened(m_words.bytesOf(cue), rule.reach, m_plain.text().size());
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
    std::vector<std::vector<Span>> m_cues;
    std::unique_ptr<BlockSearch> m_inner;
};

} // namespace

RuleIndex::RuleIndex(const RuleBook& book, Direction direction)
    : phrases(book.phrases), starts(book.phrases.vocabulary().size()) {
    for (const Rule& rule : book.rules) {
        if (rule.direction != direction) continue;
        rules.push_back(&rule);
        if (!rule.find) continue;
        for (const WordId word : phrases.firstWords(*rule.find)) {
            const WordFilter next = phrases.secondWords(*rule.find, word);
            starts[word].next.add(next);
            starts[word].rules.emplace_back(rules.size() - 1, next);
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
        const Span read = widened({begin, begin + kBlock}, kMargin, text.size());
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
