#include "broker/audit/index/finder.h"

namespace gatehouse::audit {
namespace {

constexpr std::size_t kSearchesRemembered = 4;

/// The parts of a filter that a row answers by itself.
class RowSieve {
public:
    RowSieve(const CallFilter& filter, const NameTable& names)
        : m_since(filter.since.value_or(Time::min())),
          m_until(filter.until.value_or(Time::max())),
          m_agent(idOf(filter.agent, names)),
          m_tool(idOf(filter.tool, names)),
          m_session(idOf(filter.session, names)),
          m_needed((filter.decision ? Outline::traitOf(*filter.decision) : 0) |
                   (filter.onlyWatched ? Outline::kWatchedWhole : 0)),
          m_barred(filter.hidesLists ? Outline::kOnlyLists : 0) {}

    bool passes(const Catalog::Row& row) const {
        return (m_agent == kAny || row.agent == m_agent) && (m_tool == kAny || row.tool == m_tool) &&
               (m_session == kAny || row.session == m_session) &&
               (row.traits & (m_needed | m_barred)) == m_needed && row.time >= m_since && row.time < m_until;
    }

private:
    static constexpr NameTable::Id kAny = -1;
    static constexpr NameTable::Id kUnknown = -2;

    static NameTable::Id idOf(const std::optional<std::string>& name, const NameTable& names) {
        return name ? names.find(*name).value_or(kUnknown) : kAny;
    }

    Time m_since;
    Time m_until;
    NameTable::Id m_agent;
    NameTable::Id m_tool;
    NameTable::Id m_session;
    int m_needed;
    int m_barred;
};

void markPlace(std::vector<bool>& marks, Catalog::Place place) {
    if (place == Catalog::kNowhere) return;
    if (place >= marks.size()) marks.resize(2 * std::size_t{place} + 1);
    marks[place] = true;
}

} // namespace

void Finder::Marks::add(const Catalog::Entry& entry) {
    markPlace(m_calls, entry.call);
    markPlace(m_notices, entry.notice);
}

bool Finder::Marks::has(Table table, Catalog::Place place) const {
    const std::vector<bool>& marks = table == Table::Calls ? m_calls : m_notices;
    return place < marks.size() && marks[place];
}

Result<> Finder::catchUp(OpenLog& log, const Watch& watch) {
    if (!TRY(m_catalog.isOf(log))) *this = {};
    const std::int64_t erasures = m_catalog.erasures();
    Result<> outcome = m_catalog.catchUp(log, watch);
    if (m_catalog.erasures() != erasures) {
        m_findings.clear();
        m_scan.reset();
    }
    return outcome;
}

Result<FoundRows> Finder::find(OpenLog& log, Table table, const CallFilter& filter, const Range& range,
                               const Watch& watch) {
    if (!filter.pattern.empty() && (!m_scan || m_scan->written != filter.pattern)) {
        auto compiled = TRY(TextPattern::compile(filter.pattern));
        m_scan = PatternScan{filter.pattern, std::move(compiled)};
    }
    const Question question = TRY(Question::of(log, filter));
    std::span<const Marks> needed;
    if (!question.clauses().empty()) needed = TRY(answer(log, question, watch))->marks;

    const RowSieve sieve(filter, m_catalog.names());
    const std::span<const Catalog::Row> all = rowsOf(table);
    FoundRows rows;
    for (const Catalog::Row& row : Catalog::within(all, range)) {
        const auto isMarked = [&](const Marks& marks) { return marks.has(table, &row - all.data()); };
        if (sieve.passes(row) && std::all_of(needed.begin(), needed.end(), isMarked)) rows.push_back(&row);
    }
    if (!filter.pattern.empty() && !rows.empty()) TRY(keepWithPattern(log, table, rows, watch));
    return rows;
}

Result<const Finder::Findings*> Finder::answer(OpenLog& log, const Question& question, const Watch& watch) {
    const std::vector<Clause>& clauses = question.clauses();
    if (const auto known = std::ranges::find(m_findings, clauses, &Findings::clauses);
        known != m_findings.end())
        m_findings.splice(m_findings.begin(), m_findings, known);
    else
        m_findings.push_front({clauses, std::vector<Marks>(clauses.size())});
    if (m_findings.size() > kSearchesRemembered) m_findings.pop_back();

    Findings& findings = m_findings.front();
    const Range fresh{findings.next, m_catalog.size()};
    if (fresh.from >= fresh.to) return &findings;
    const auto markByScan = [&](const Event& event) -> Result<Wish> {
        TRY(watch.reach(event.seq - fresh.from, fresh.to - fresh.from));
        const std::vector<Term> terms = TRY(question.termsOf(log, event));
        const Catalog::Entry* entry = m_catalog.entryAt(event.seq);
        for (std::size_t index = 0; entry && index < clauses.size(); ++index)
            if (meets(terms, clauses[index])) findings.marks[index].add(*entry);
        findings.next = event.seq + 1;
        return Wish::More;
    };
    for (const Stretch& stretch : stretchesOf(log, fresh)) {
        const std::optional<Run> run = stretch.open(log);
        if (!run || !markFromIndex(findings, *run, stretch.range))
            TRY(log.eachEvent({}, stretch.range, Order::OldestFirst, markByScan));
        findings.next = stretch.range.to;
    }
    return &findings;
}

bool Finder::markFromIndex(Findings& findings, const Run& run, const Range& range) const {
    for (std::size_t index = 0; index < findings.clauses.size(); ++index) {
        const auto seqs = run.find(findings.clauses[index]);
        if (!seqs) return false;
        for (const Seq seq : *seqs)
            if (const Catalog::Entry* entry = seq >= range.from ? m_catalog.entryAt(seq) : nullptr)
                findings.marks[index].add(*entry);
    }
    return true;
}

Result<> Finder::keepWithPattern(OpenLog& log, Table table, FoundRows& rows, const Watch& watch) {
    const Catalog::Row* const firstRow = rowsOf(table).data();
    std::vector<bool> isWanted(rowsOf(table).size());
    for (const Catalog::Row* row : rows)
        isWanted[row - firstRow] = true;

    PatternScan& scan = *m_scan;
    const std::span<const Catalog::Entry> all = m_catalog.entries();
    scan.isRead.resize(all.size());
    const auto isOpen = [&](const Catalog::Entry& entry) {
        const Catalog::Place place = table == Table::Calls ? entry.call : entry.notice;
        return place != Catalog::kNowhere && isWanted[place] && !scan.isRead[&entry - all.data()] &&
               !scan.marks.has(table, place);
    };
    std::vector<const Catalog::Entry*> unread;
    const auto later = Catalog::within(all, {rows.front()->seq});
    for (const Catalog::Entry& entry : later)
        if (isOpen(entry)) unread.push_back(&entry);

    for (Seq done = 0; const Catalog::Entry* entry : unread) {
        TRY(watch.reach(done++, std::ssize(unread)));
        if (!isOpen(*entry)) continue; // an earlier event of its call has matched
        const std::optional<Event> event = TRY(log.eventAt(entry->seq));
        if (event && TRY(scan.pattern.isIn(log, *event))) scan.marks.add(*entry);
        scan.isRead[entry - all.data()] = true;
    }
    std::erase_if(rows, [&](const Catalog::Row* row) { return !scan.marks.has(table, row - firstRow); });
    return {};
}

std::span<const Catalog::Row> Finder::rowsOf(Table table) const {
    return table == Table::Calls ? m_catalog.calls() : m_catalog.notices();
}

} // namespace gatehouse::audit
