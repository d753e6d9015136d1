#include "broker/audit/index/question.h"

#include "broker/audit/index/event_text.h"

#include <re2/re2.h>

#include <algorithm>

namespace gatehouse::audit {

Question::Question(const Lexicon& lexicon, std::vector<Clause> subjects, std::vector<Clause> words)
    : m_lexicon(lexicon),
      m_hasSubjects(!subjects.empty()),
      m_hasWords(!words.empty()),
      m_clauses(std::move(subjects)) {
    std::ranges::move(words, std::back_inserter(m_clauses));
}

Result<std::vector<Term>> Question::termsOf(OpenLog& log, const Event& event) const {
    std::vector<Term> terms;
    if (m_hasSubjects) m_lexicon.addSubjects(event, terms);
    if (m_hasWords) m_lexicon.addWords(TRY(readEventText(log, event, Unit::Word)).text, terms);
    tidy(terms);
    return terms;
}

Result<TextPattern> TextPattern::compile(const std::string& pattern) {
    // As it was written first, so that an error quotes nothing else.
    if (const RE2 written(pattern, RE2::Quiet); !written.ok())
        return badInput(
            "cannot search for that pattern: {}. The syntax is RE2's, and a backslash before a sign "
            "makes it plain",
            written.error());
    TextPattern compiled;
    compiled.m_regex = std::make_shared<const RE2>("(?m)" + pattern, RE2::Quiet);
    return compiled;
}

Result<bool> TextPattern::isIn(OpenLog& log, const Event& event) const {
    const EventText found = TRY(readEventText(log, event, Unit::Line));
    return RE2::PartialMatch(found.text, *m_regex);
}

} // namespace gatehouse::audit
