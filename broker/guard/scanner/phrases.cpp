#include "broker/guard/scanner/phrases.h"

#include <algorithm>
#include <charconv>

namespace gatehouse::guard::scanning {
namespace {

constexpr std::uint32_t kLongestGap = 20;
constexpr int kDeepestTerm = 8;

std::vector<std::string_view> piecesOf(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const std::string_view piece = text.substr(0, text.find_first_of(separators));
        if (!piece.empty()) pieces.push_back(piece);
        text.remove_prefix(std::min(piece.size() + 1, text.size()));
    }
    return pieces;
}

template <typename T>
void addSorted(std::vector<T>& items, T item) {
    const auto place = std::ranges::lower_bound(items, item);
    if (place == items.end() || *place != item) items.insert(place, item);
}

template <typename T>
void mergeSorted(std::vector<T>& items, const std::vector<T>& more) {
    std::vector<T> all;
    all.reserve(items.size() + more.size());
    std::ranges::set_union(items, more, std::back_inserter(all));
    items = std::move(all);
}

} // namespace

TermId Phrasebook::addTerm() {
    m_terms.emplace_back();
    return static_cast<TermId>(m_terms.size() - 1);
}

Result<> Phrasebook::nameTerm(TermId term, std::string_view name) {
    if (m_choices.emplace(fmt::format("@{}", name), term).second) return {};
    return badInput(R"(there is a term "{}" already; choose another name)", name);
}

Result<TermId> Phrasebook::termNamed(std::string_view name) const {
    if (const auto found = m_choices.find(fmt::format("@{}", name)); found != m_choices.end())
        return found->second;
    return badInput(R"(there is no term "{}"; define it under [terms], above its first use)", name);
}

Result<> Phrasebook::addPhrase(TermId term, std::string_view written) {
    Phrase phrase;
    for (const std::string_view piece : piecesOf(written, " \t\r\n")) {
        const Step step = TRY(readStep(piece));
        phrase.push_back(step);
    }
    return addSteps(term, std::move(phrase));
}

Result<Phrasebook::Step> Phrasebook::readStep(std::string_view written) {
    if (written == "^") return Step{Step::Kind::ClauseStart};
    if (written == ",") return Step{Step::Kind::Pause};
    if (written == ".") return Step{Step::Kind::Dot};
    if (written.starts_with('~') && !written.starts_with("~/")) {
        Step gap{Step::Kind::Gap};
        const char* end = std::from_chars(written.begin() + 1, written.end(), gap.value).ptr;
        if (end == written.end() && gap.value >= 1 && gap.value <= kLongestGap) return gap;
        return badInput("write a gap as ~1 to ~{}", kLongestGap);
    }
    const bool isOptional = written.ends_with('?');
    const auto term = TRY(readChoice(written.substr(0, written.size() - (isOptional ? 1 : 0))));
    return Step{isOptional ? Step::Kind::OptionalTerm : Step::Kind::Term, term};
}

Result<TermId> Phrasebook::readChoice(std::string_view written) {
    if (const auto known = m_choices.find(written); known != m_choices.end()) return known->second;
    const std::vector<std::string_view> options = piecesOf(written, "|");
    if (options.empty()) return badInput("| and ? must touch their words, as in a|b?");
    const TermId choice = addTerm();
    for (const std::string_view option : options) {
        if (option.starts_with('@')) {
            include(choice, TRY(termNamed(option.substr(1))));
            continue;
        }
        const std::vector<WordId> words = TRY(readWords(option));
        if (words.size() == 1) {
            addWord(choice, words.front());
            continue;
        }
        Phrase phrase(words.size());
        for (std::size_t index = 0; index < words.size(); ++index) {
            const auto [single, isNew] = m_choices.try_emplace(fmt::format(" {}", words[index]));
            if (isNew) addWord(single->second = addTerm(), words[index]);
            phrase[index].value = single->second;
        }
        TRY(addSteps(choice, std::move(phrase)));
    }
    m_choices.emplace(written, choice);
    return choice;
}

Result<std::vector<WordId>> Phrasebook::readWords(std::string_view written) {
    if (m_vocabulary.size() + written.size() > Vocabulary::kMostWords)
        return badInput("the rules have more than {} different words; remove some", Vocabulary::kMostWords);
    if (!written.empty() &&
        std::ranges::all_of(written, [](char byte) { return byte >= 'a' && byte <= 'z'; }))
        return std::vector{m_vocabulary.add(written)};
    m_written.read(written);
    Words words;
    words.read(m_written.text(), m_vocabulary);
    if (words.size() == 0) return badInput(R"("{}" has no letter or digit; find it with a pattern)", written);
    std::vector<WordId> ids(words.size());
    for (std::size_t index = 0; index < ids.size(); ++index)
        ids[index] = m_vocabulary.add(words[index]);
    return ids;
}

void Phrasebook::addFirstWord(TermId term, WordId word) {
    addSorted(m_terms[term].firstWords, word);
    m_terms[term].mayStart.add(word);
}

void Phrasebook::addWord(TermId term, WordId word) {
    addSorted(m_terms[term].words, word);
    addFirstWord(term, word);
}

void Phrasebook::include(TermId term, TermId other) {
    Term& whole = m_terms[term];
    const Term& part = m_terms[other];
    whole.mayStart.add(part.mayStart);
    whole.second.add(part.second);
    mergeSorted(whole.firstWords, part.firstWords);
    mergeSorted(whole.words, part.words);
    mergeSorted(whole.phrases, part.phrases);
    whole.depth = std::max(whole.depth, part.depth);
}

Result<> Phrasebook::addSteps(TermId term, Phrase phrase) {
    const auto firstNeeded = std::ranges::find(phrase, Step::Kind::Term, &Step::kind);
    if (firstNeeded == phrase.end() || std::ranges::find(phrase, Step::Kind::Gap, &Step::kind) < firstNeeded)
        return badInput("a phrase needs a word that is not optional, before any gap");
    if (phrase.size() == 1) {
        include(term, phrase.front().value);
        return {};
    }
    WordFilter second;
    for (auto step = phrase.begin(); step != phrase.end(); ++step) {
        if (step->kind != Step::Kind::Term && step->kind != Step::Kind::OptionalTerm) continue;
        const Term& inner = m_terms[step->value];
        if (inner.depth >= kDeepestTerm)
            return badInput("terms are nested more than {} deep; write some out", kDeepestTerm);
        m_terms[term].depth = std::max(m_terms[term].depth, inner.depth + 1);
        if (step > firstNeeded) continue;
        second.add(inner.second);
        if (!inner.words.empty() && addFirstWords({step + 1, phrase.end()}, second)) second.addAll();
        for (const WordId word : inner.firstWords) {
            addFirstWord(term, word);
            addSorted(m_terms[term].phrases, {word, static_cast<std::uint32_t>(m_phrases.size())});
        }
    }
    m_terms[term].second.add(second);
    m_seconds.push_back(second);
    m_phrases.push_back(std::move(phrase));
    return {};
}

} // namespace gatehouse::guard::scanning
