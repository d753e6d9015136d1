#include "broker/audit/index/event_search.h"

#include "broker/audit/index/question.h"
#include "broker/audit/index/run.h"
#include "broker/audit/selection.h"

#include <algorithm>

namespace gatehouse::audit {
namespace {

class EventSearch {
public:
    EventSearch(OpenLog& log, const Filter& filter, const Page& page, const Watch& watch, Question question,
                std::optional<TextPattern> pattern)
        : m_log(log),
          m_filter(filter),
          m_page(page),
          m_watch(watch),
          m_question(std::move(question)),
          m_pattern(std::move(pattern)) {}

    Result<std::vector<Event>> run() && {
        const Seq size = TRY(m_log.size());
        m_range = {std::max<Seq>(m_page.range.from, 0), std::min(m_page.range.to, size)};
        // The log's own index finds one call's events sooner, and a pattern alone gains nothing.
        if (m_filter.call || m_question.clauses().empty()) {
            TRY(scan(m_range));
            return std::move(m_found);
        }
        m_range = TRY(narrowToTimes(m_log.database, m_filter, m_range));
        std::vector<Clause> clauses = m_question.clauses();
        std::ranges::move(Lexicon(m_log).fieldsOf(m_filter), std::back_inserter(clauses));
        for (const Stretch& stretch : inOrder(stretchesOf(m_log, m_range))) {
            auto seqs = stretch.open(m_log).and_then([&](const Run& run) { return run.findAll(clauses); });
            if (TRY(seqs ? fetch(std::move(*seqs), stretch.range) : scan(stretch.range)) == Wish::Enough)
                break;
        }
        return std::move(m_found);
    }

private:
    template <typename Item>
    std::vector<Item> inOrder(std::vector<Item> rising) const {
        if (m_page.order == Order::NewestFirst) std::ranges::reverse(rising);
        return rising;
    }

    Result<Wish> fetch(std::vector<Seq> seqs, const Range& range) {
        for (const Seq seq : inOrder(std::move(seqs))) {
            if (seq < range.from || seq >= range.to) continue;
            if (m_pattern) TRY(reach(seq));
            std::optional<Event> event = TRY(m_log.eventAt(seq));
            if (event && isInTime(*event) && TRY(offer(*event)) == Wish::Enough) return Wish::Enough;
        }
        return Wish::More;
    }

    Result<Wish> scan(const Range& range) {
        return m_log.eachEvent(m_filter, range, m_page.order, [&](Event& event) -> Result<Wish> {
            TRY(reach(event.seq));
            const std::vector<Term> terms = TRY(m_question.termsOf(m_log, event));
            const auto isMet = [&](const Clause& clause) { return meets(terms, clause); };
            return std::ranges::all_of(m_question.clauses(), isMet) ? offer(event) : Wish::More;
        });
    }

    /// Where the clock was set back, a range also holds events of other times.
    bool isInTime(const Event& event) const {
        return (!m_filter.since || event.time() >= *m_filter.since) &&
               (!m_filter.until || event.time() < *m_filter.until);
    }

    Result<Wish> offer(Event& event) {
        if (!m_pattern || TRY(m_pattern->isIn(m_log, event))) m_found.push_back(std::move(event));
        return std::ssize(m_found) == m_page.limit ? Wish::Enough : Wish::More;
    }

    Result<> reach(Seq seq) const {
        return m_watch.reach(m_page.order == Order::OldestFirst ? seq - m_range.from : m_range.to - seq,
                             m_range.to - m_range.from);
    }

    OpenLog& m_log;
    const Filter& m_filter;
    const Page& m_page;
    const Watch& m_watch;
    Question m_question;
    std::optional<TextPattern> m_pattern;
    Range m_range;
    std::vector<Event> m_found;
};

} // namespace

Result<std::vector<Event>> findEvents(OpenLog& log, const Filter& filter, const Page& page,
                                      const Watch& watch) {
    Question question = TRY(Question::of(log, filter));
    std::optional<TextPattern> pattern;
    if (!filter.pattern.empty()) pattern = TRY(TextPattern::compile(filter.pattern));
    if (page.limit != 0 && (pattern || !question.clauses().empty()))
        return EventSearch(log, filter, page, watch, std::move(question), std::move(pattern)).run();

    std::vector<Event> events;
    for (Rows rows = TRY(selectEvents(log.database, filter, page)); TRY(rows.next());)
        events.push_back(Event::parse(rows.integer(0), rows.bytes(1)));
    return events;
}

} // namespace gatehouse::audit
