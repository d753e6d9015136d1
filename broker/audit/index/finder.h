#pragma once

#include "broker/audit/index/catalog.h"
#include "broker/audit/index/question.h"
#include "broker/audit/index/run.h"

#include <list>

namespace gatehouse::audit {

/// Picks the catalog's rows by a CallFilter. It remembers the last few searches, and for those reads only
/// what is new.
class Finder {
public:
    enum class Table { Calls, Notices };

    Result<> catchUp(OpenLog& log, const Watch& watch);
    const Catalog& catalog() const { return m_catalog; }

    /// Rising, and valid until the next catchUp().
    Result<FoundRows> find(OpenLog& log, Table table, const CallFilter& filter, const Range& range,
                           const Watch& watch);

private:
    /// The rows that have an event with some property.
    class Marks {
    public:
        void add(const Catalog::Entry& entry);
        bool has(Table table, Catalog::Place place) const;

    private:
        std::vector<bool> m_calls;
        std::vector<bool> m_notices;
    };

    struct Findings {
        std::vector<Clause> clauses;
        std::vector<Marks> marks; ///< For each clause.
        Seq next = 0;
    };

    struct PatternScan {
        std::string written;
        TextPattern pattern;
        Marks marks;
        std::vector<bool> isRead; ///< For each of the catalog's entries.
    };

    Result<const Findings*> answer(OpenLog& log, const Question& question, const Watch& watch);
    bool markFromIndex(Findings& findings, const Run& run, const Range& range) const;
    Result<> keepWithPattern(OpenLog& log, Table table, FoundRows& rows, const Watch& watch);
    std::span<const Catalog::Row> rowsOf(Table table) const;

    Catalog m_catalog;
    std::list<Findings> m_findings; ///< The latest first.
    std::optional<PatternScan> m_scan;
};

} // namespace gatehouse::audit
