#pragma once

#include "broker/audit/index/open_log.h"

namespace gatehouse::audit {

/// The keyed hash of something that an event can be looked up by.
using Term = std::uint64_t;

/// An event meets it if it has any of these terms.
using Clause = std::vector<Term>;

/// Says which terms an event has and which a filter asks for. The index and a scan both go by it, and so
/// agree.
class Lexicon {
public:
    explicit Lexicon(const OpenLog& log) : m_keys(log.keys.value_or(IndexKeys())) {}

    /// Adds the terms for the paths, hosts and alerts that the event names.
    void addSubjects(const Event& event, std::vector<Term>& terms) const;

    /// Adds those for the fields that selectEvents() can filter by too.
    void addFields(const Event& event, std::vector<Term>& terms) const;

    void addWords(std::string_view text, std::vector<Term>& terms) const;

    /// The clauses that match what addSubjects(), addFields() and addWords() add.
    std::vector<Clause> subjectsOf(const Filter& filter) const;
    std::vector<Clause> subjectsOf(const CallFilter& filter) const;
    std::vector<Clause> fieldsOf(const Filter& filter) const;
    Result<std::vector<Clause>> wordsOf(std::string_view words) const;

private:
    enum class Kind : unsigned char;

    Term term(Kind kind, std::string_view text) const;
    void addPaths(const json::value& value, std::vector<Term>& terms) const;
    void addPaths(const json::object& object, std::vector<Term>& terms) const;
    void addHosts(const Event& event, std::vector<Term>& terms) const;

    IndexKeys m_keys;
};

/// Sorts them and drops repeats.
void tidy(std::vector<Term>& terms);

/// Requires tidy terms.
bool meets(const std::vector<Term>& terms, const Clause& clause);

} // namespace gatehouse::audit
