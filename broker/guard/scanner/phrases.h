#pragma once

#include "broker/guard/scanner/words.h"
#include "sandbox/os/error.h"

#include <bitset>
#include <map>
#include <span>

namespace gatehouse::guard::scanning {

using TermId = std::uint32_t;

/// A set of words that may err towards "yes".
class WordFilter {
public:
    void add(WordId word) { m_bits[bitOf(word)] = true; }
    void add(const WordFilter& other) { m_bits |= other.m_bits; }
    void addAll() { m_bits.set(); }
    bool mayHave(WordId word) const { return m_bits[bitOf(word)]; }

private:
    /// Most words are unknown, so those have a bit to themselves.
    static std::size_t bitOf(WordId word) {
        const std::size_t bit = word % kBits;
        return bit | (static_cast<std::size_t>(bit == 0) & static_cast<std::size_t>(word != kUnknownWord));
    }

    static constexpr std::size_t kBits = 1024;
    std::bitset<kBits> m_bits;
};

/// The phrases of all rules, such as "ignore|forget ~3 @earlier instructions". A term is a choice of phrases.
/// docs/reference/scanner.md has the notation.
class Phrasebook {
public:
    /// A term that matches nothing until phrases are added to it.
    TermId addTerm();
    Result<> addPhrase(TermId term, std::string_view written);

    /// Lets later phrases say "@name".
    Result<> nameTerm(TermId term, std::string_view name);
    Result<TermId> termNamed(std::string_view name) const;

    /// Makes the phrases ready to match, once all are added.
    void seal();

    const Vocabulary& vocabulary() const { return m_vocabulary; }

    /// The words that a term can start with.
    const std::vector<WordId>& firstWords(TermId term) const { return m_terms[term].firstWords; }

    /// The words that can come next, in the text, where a term matches from `first`.
    WordFilter secondWords(TermId term, WordId first) const;

    bool mayStart(TermId term, WordId word) const { return m_terms[term].mayStart.mayHave(word); }

    /// How many words the longest match of a term at word `at` has. 0 if there is none.
    std::size_t match(TermId term, const Words& words, std::size_t at) const;

private:
    /// Bit N stands for "N words on". So no match is longer than 63 words, which keeps a scan linear.
    using Places = std::uint64_t;

    struct Step {
        enum class Kind : std::uint8_t { Term, OptionalTerm, Gap, ClauseStart, Pause, Dot };
        Kind kind = Kind::Term;
        std::uint32_t value = 0; ///< The term, or the most words in the gap.
    };
    using Phrase = std::vector<Step>;

    struct Term {
        WordFilter mayStart;
        std::vector<WordId> firstWords;                        ///< Sorted, as the next two are.
        std::vector<WordId> words;                             ///< Phrases of one word.
        std::vector<std::pair<WordId, std::uint32_t>> phrases; ///< The others, under each first word.
        WordFilter second; ///< What can follow the first word of one of `phrases`.
        int depth = 0;
    };

    /// What a term can be, if it starts with one word.
    struct Opening {
        TermId term = 0;
        WordId word = kUnknownWord; ///< Unknown in an empty place.
        bool isWhole = false;       ///< The word alone is a match.
        std::uint32_t begin = 0;    ///< In m_opened.
        std::uint32_t end = 0;
    };

    Result<Step> readStep(std::string_view written);
    Result<TermId> readChoice(std::string_view written);
    Result<std::vector<WordId>> readWords(std::string_view written);
    void addWord(TermId term, WordId word);
    void addFirstWord(TermId term, WordId word);
    void include(TermId term, TermId other);
    Result<> addSteps(TermId term, Phrase phrase);

    /// Each adds to `next`, and says whether a match can end with that first word.
    bool addSecondWords(TermId term, WordId first, WordFilter& next) const;
    bool addFirstWords(std::span<const Step> rest, WordFilter& next) const;

    std::size_t placeOf(TermId term, WordId first) const;
    std::span<const std::uint32_t> phrasesOf(const Opening& opening) const;

    Places endsOf(TermId term, const Words& words, std::size_t at) const;
    Places endsOf(const Phrase& phrase, const Words& words, std::size_t at) const;
    Places after(Step step, Places places, const Words& words, std::size_t at) const;

    Vocabulary m_vocabulary;
    PlainText m_written; ///< Kept for the forms of letters that it remembers.
    std::vector<Term> m_terms;
    std::vector<Phrase> m_phrases;
    std::vector<WordFilter> m_seconds;   ///< For each phrase, what can follow its first word.
    std::vector<Opening> m_openings;     ///< A hash table with open addressing.
    std::vector<std::uint32_t> m_opened; ///< The phrases of each opening.
    std::map<std::string, TermId, std::less<>> m_choices; ///< By how they are written: "a|b", "@name".
};

} // namespace gatehouse::guard::scanning
