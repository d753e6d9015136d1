#include "broker/guard/scanner/phrases.h"

#include <algorithm>
#include <bit>

namespace gatehouse::guard::scanning {

std::size_t Phrasebook::match(TermId term, const Words& words, std::size_t at) const {
    return static_cast<std::size_t>(std::bit_width(endsOf(term, words, at) >> 1));
}

std::span<const std::pair<WordId, std::uint32_t>> Phrasebook::phrasesFrom(TermId term, WordId first) const {
    return std::ranges::equal_range(m_terms[term].phrases, first, {}, [](auto entry) { return entry.first; });
}

WordFilter Phrasebook::secondWords(TermId term, WordId first) const {
    WordFilter next;
    if (addSecondWords(term, first, next)) next.addAll();
    return next;
}

bool Phrasebook::addSecondWords(TermId term, WordId first, WordFilter& next) const {
    if (!mayStart(term, first)) return false;
    bool mayEnd = std::ranges::binary_search(m_terms[term].words, first);
    for (const auto& entry : phrasesFrom(term, first)) {
        for (std::span<const Step> rest = m_phrases[entry.second]; !rest.empty(); rest = rest.subspan(1)) {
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
    if (!mayStart(term, word)) return 0;
    Places ends = std::ranges::binary_search(m_terms[term].words, word) ? 0b10 : 0;
    const WordId second = words.id(at + 1);
    if (!m_terms[term].second.mayHave(second)) return ends;
    for (const auto& entry : phrasesFrom(term, word))
        if (m_seconds[entry.second].mayHave(second)) ends |= endsOf(m_phrases[entry.second], words, at);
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
        else if (mayStart(step.value, words.id(word)))
            next |= endsOf(step.value, words, word) << place;
    }
    return next;
}

} // namespace gatehouse::guard::scanning
