#pragma once

#include "broker/audit/index/terms.h"

namespace re2 {
class RE2;
}

namespace gatehouse::audit {

/// The parts of a filter that take the index, or else a look at each event: path, host, alert and words.
class Question {
public:
    /// Of a Filter or a CallFilter.
    template <typename AnyFilter>
    static Result<Question> of(const OpenLog& log, const AnyFilter& filter) {
        const Lexicon lexicon(log);
        return Question(lexicon, lexicon.subjectsOf(filter), TRY(lexicon.wordsOf(filter.words)));
    }

    /// All must be met.
    const std::vector<Clause>& clauses() const { return m_clauses; }

    /// Tidy, and enough of the event's terms to tell which clauses it meets.
    Result<std::vector<Term>> termsOf(OpenLog& log, const Event& event) const;

private:
    Question(const Lexicon& lexicon, std::vector<Clause> subjects, std::vector<Clause> words);

    Lexicon m_lexicon;
    bool m_hasSubjects;
    bool m_hasWords;
    std::vector<Clause> m_clauses;
};

/// An RE2 pattern, in which `^` and `$` stand for the ends of a line.
class TextPattern {
public:
    static Result<TextPattern> compile(const std::string& pattern);

    Result<bool> isIn(OpenLog& log, const Event& event) const;

private:
    std::shared_ptr<const re2::RE2> m_regex;
};

} // namespace gatehouse::audit
