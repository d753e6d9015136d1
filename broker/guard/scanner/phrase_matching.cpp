#include "broker/guard/scanner/phrases.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace gatehouse::guard::scanning {

std::size_t Phrasebook::match(TermId term, const Words& words, std::size_t at) const {
    return static_cast<std::size_t>(std::bit_width(endsOf(term, words, at) >> 1));
}

inline std::size_t Phrasebook::placeOf(TermId term, WordId first) const {
    const std::uint64_t hash = (((std::uint64_t{term} << 16) | first) * 0x9e3779b97f4a7c15) >> 32;
    const Opening* openings = m_openings.data();
    std::size_t place = (hash * m_openings.size()) >> 32;
    while (openings[place].word != kUnknownWord &&
           (openings[place].word != first || openings[place].term != term))
        if (++place == m_openings.size()) place = 0;
    return place;
}

inline std::span<const std::uint32_t> Phrasebook::phrasesOf(const Opening& opening) const {
    return {m_opened.data() + opening.begin, m_opened.data() + opening.end};
}

void Phrasebook::seal() {
    std::size_t count = 0;
    for (const Term& term : m_terms)
        count += term.firstWords.size();
    m_openings.resize((2 * count) + 1);
    for (TermId id = 0; id < m_terms.size(); ++id) {
        const auto words = std::exchange(m_terms[id].words, {});
        const auto phrases = std::exchange(m_terms[id].phrases, {});
        auto phrase = phrases.begin();
        for (const WordId word : m_terms[id].firstWords) {
            const auto begin = static_cast<std::uint32_t>(m_opened.size());
            for (; phrase != phrases.end() && phrase->first == word; ++phrase)
                m_opened.push_back(phrase->second);
            m_openings[placeOf(id, word)] = {id, word, std::ranges::binary_search(words, word), begin,
                                             static_cast<std::uint32_t>(m_opened.size())};
        }
    }
}

WordFilter Phrasebook::secondWords(TermId term, WordId first) const {
    WordFilter next;
    if (addSecondWords(term, first, next)) next.addAll();
    return next;
}

bool Phrasebook::addSecondWords(TermId term, WordId first, WordFilter& next) const {
    if (!mayStart(term, first)) return false;
    const Opening& opening = m_openings[placeOf(term, first)];
    bool mayEnd = opening.isWhole;
    for (const std::uint32_t phrase : phrasesOf(opening)) {
        for (std::span<const Step> rest = m_phrases[phrase]; !rest.empty(); rest = rest.subspan(1)) {
            const Step step = rest.front();
            if (step.kind != Step::Kind::Term && step.kind != Step::Kind::OptionalTerm) continue;
            if (addSecondWords(step.value, first, next)) mayEnd |= addFirstWords(rest.subspan(1), next);
            if (step.kind == Step::Kind::Term) break;
        }
    }
    return mayEnd;
}

bool Phrasebook::addFirstWords(std::span<const Step> rest, WordFilter& next) const {
    for (const Step step : rest) {
        if (step.kind == Step::Kind::Gap) next.addAll();
        if (step.kind == Step::Kind::Term || step.kind == Step::Kind::OptionalTerm)
            next.add(m_terms[step.value].mayStart);
        if (step.kind == Step::Kind::Term) return false;
    }
    return true;
}

Phrasebook::Places Phrasebook::endsOf(TermId term, const Words& words, std::size_t at) const {
    const WordId word = words.id(at);
    const Opening& opening = m_openings[placeOf(term, word)];
    Places ends = opening.isWhole ? 0b10 : 0;
    const WordId second = words.id(at + 1);
    for (const std::uint32_t phrase : phrasesOf(opening))
        if (m_seconds[phrase].mayHave(second)) ends |= endsOf(m_phrases[phrase], words, at);
    return ends;
}

Phrasebook::Places Phrasebook::endsOf(const Phrase& phrase, const Words& words, std::size_t at) const {
    Places places = 1;
    for (const Step step : phrase) {
        places = after(step, places, words, at);
        if (places == 0) return 0;
    }
    // A phrase stays within its sentence.
    for (std::size_t place = 1; places >> place > 1; ++place)
        if (at + place >= words.size() || words.startsSentence(at + place))
            return places & ((Places{2} << place) - 1);
    return places;
}

Phrasebook::Places Phrasebook::after(Step step, Places places, const Words& words, std::size_t at) const {
    if (step.kind == Step::Kind::Gap) {
        for (std::uint32_t skipped = 0; skipped < step.value; ++skipped)
            places |= places << 1;
        return places;
    }
    Places next = step.kind == Step::Kind::OptionalTerm ? places : 0;
    for (; places != 0; places &= places - 1) {
        const auto place = static_cast<std::size_t>(std::countr_zero(places));
        const std::size_t word = at + place;
        if (word > words.size()) break;
        if (step.kind == Step::Kind::ClauseStart)
            next |= Places{words.startsClause(word)} << place;
        else if (step.kind == Step::Kind::Pause)
            next |= Places{words.followsPause(word)} << place;
        else if (step.kind == Step::Kind::Dot)
            next |= Places{words.followsDot(word)} << place;
        else if (mayStart(step.value, words.id(word)))
            next |= endsOf(step.value, words, word) << place;
    }
    return next;
}

} // namespace gatehouse::guard::scanning
