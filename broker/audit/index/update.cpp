#include "broker/audit/index/update.h"

#include "broker/audit/index/event_text.h"
#include "broker/audit/index/run.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <sys/file.h>

#include <thread>

namespace gatehouse::audit {
namespace {

/// New events first get small runs, and so many of one size give way to one of the next.
constexpr Seq kRunsInLarger = 8;
constexpr int kRunSizes = 3;

Result<Seq> countUnindexed(OpenLog& log) {
    Seq count = 0;
    const Seq size = TRY(log.size());
    for (const Stretch& stretch : stretchesOf(log, {0, size}))
        if (!stretch.open(log)) count += stretch.range.to - stretch.range.from;
    return count;
}

class IndexUpdate {
public:
    IndexUpdate(OpenLog log, const IndexOptions& options) : m_log(std::move(log)), m_options(options) {}

    Result<Seq> run() {
        m_size = TRY(m_log.size());
        if (!m_log.keys || (!plannedEnd(0) && !m_options.anew && listRuns(m_log.home).empty())) return 0;
        const Fd turn = TRY(awaitTurn());
        m_size = TRY(m_log.size()); // the last program to build may have got further
        if (m_options.anew) TRY(TRY(IndexLock::take(m_log.home)).keepOnly({}));
        TRY(checkIndexFormat(m_log.home));
        m_isThorough = takeIndexDamageReport(m_log.home) || m_options.thorough;
        m_present = listRuns(m_log.home);
        m_lacking = TRY(countUnindexed(m_log));

        std::vector<RunFile> wanted;
        while (const std::optional<Range> range = TRY(plan(wanted.empty() ? 0 : wanted.back().range.to))) {
            const std::optional<RunFile> present = usable(*range);
            wanted.push_back(present ? *present : TRY(build(*range)));
        }
        TRY(TRY(IndexLock::take(m_log.home)).keepOnly(wanted));
        return m_indexed;
    }

private:
    /// One program builds at a time.
    Result<Fd> awaitTurn() {
        constexpr Duration kPause(200);
        TRY(makePrivateFolders(indexFolder(m_log.home)));
        const std::string path = joinPath(indexFolder(m_log.home), "building");
        Fd turn = TRY(openFile(path, O_RDWR | O_CREAT | O_NOFOLLOW, S_IRUSR | S_IWUSR));
        while (::flock(turn.get(), LOCK_EX | LOCK_NB) != 0) {
            if (errno != EWOULDBLOCK) return systemError("lock", path);
            TRY(m_options.watch.reach(m_size - std::min(m_size, TRY(countUnindexed(m_log))), m_size));
            std::this_thread::sleep_for(kPause);
        }
        return turn;
    }

    /// The end of the largest run that the log fills. Ends are multiples of the size, so every program
    /// agrees.
    std::optional<Seq> plannedEnd(Seq from) const {
        Seq width = m_options.eventsInRun;
        for (int size = 0; size < kRunSizes && width > 0; ++size, width /= kRunsInLarger)
            if (const Seq length = width - from % width; length <= m_size - from) return from + length;
        return std::nullopt;
    }

    /// The next run. A partial log may have no events for a long way, and then the run spans that too.
    Result<std::optional<Range>> plan(Seq from) {
        const auto first = TRY(m_log.database.integer("SELECT min(seq) FROM events WHERE seq >= ?1", {from}));
        const std::optional<Seq> end = first ? plannedEnd(*first) : std::nullopt;
        return end ? std::optional(Range{from, *end}) : std::nullopt;
    }

    std::optional<RunFile> usable(const Range& range) {
        const auto startOf = [](const RunFile& file) { return file.range.from; };
        for (const RunFile& file : std::ranges::equal_range(m_present, range.from, {}, startOf)) {
            const std::optional<Run> run = Run::open(m_log, file);
            if (run && (file.range.to >= range.to || run->isFull()) && (!m_isThorough || run->isWhole()))
                return file;
        }
        return std::nullopt;
    }

    Result<RunFile> build(const Range& range) {
        while (true) {
            const std::string era = TRY(TRY(IndexLock::take(m_log.home)).era());
            RunContents contents = TRY(read(range));
            const RunFile file = contents.file;
            const std::string bytes = std::move(contents).sealed(*m_log.keys);

            IndexLock lock = TRY(IndexLock::take(m_log.home));
            if (TRY(lock.era()) != era) continue; // some of what was read may have been erased since
            TRY(lock.add(file, bytes));
            m_indexed += file.range.to - file.range.from;
            return file;
        }
    }

    Result<RunContents> read(const Range& range) {
        RunContents contents{{range, range.from}};
        const Lexicon lexicon(m_log);
        Outliner outliner;
        std::vector<Term> terms;
        const Seq total = std::max(m_lacking, m_indexed + (range.to - range.from));
        TRY(m_log.eachEvent({}, range, Order::OldestFirst, [&](const Event& event) -> Result<Wish> {
            TRY(m_options.watch.reach(m_indexed + (event.seq - range.from), total));
            TRY(outliner.add(m_log, event));
            const EventText found = TRY(readEventText(m_log, event, Unit::Word));
            contents.file.reach = std::min(contents.file.reach, found.reach);
            terms.clear();
            lexicon.addSubjects(event, terms);
            lexicon.addFields(event, terms);
            lexicon.addWords(found.text, terms);
            tidy(terms);
            for (const Term term : terms)
                contents.postings.push_back({term, event.seq});

            contents.isFull = contents.postings.size() >= m_options.termsInRun;
            if (contents.isFull) contents.file.range.to = event.seq + 1;
            return contents.isFull ? Wish::Enough : Wish::More;
        }));
        contents.outlines = outliner.outlines().packed();
        contents.builtAt = TRY(m_log.latest());
        return contents;
    }

    OpenLog m_log;
    const IndexOptions& m_options;
    bool m_isThorough = false;
    Seq m_size = 0;
    Seq m_lacking = 0;
    Seq m_indexed = 0;
    std::vector<RunFile> m_present;
};

} // namespace

Result<Seq> updateIndex(const protocol::Home& home, const IndexOptions& options) {
    std::optional<OpenLog> log = TRY(OpenLog::open(home));
    return log ? IndexUpdate(std::move(*log), options).run() : 0;
}

Result<Seq> unindexedEvents(const protocol::Home& home) {
    std::optional<OpenLog> log = TRY(OpenLog::open(home));
    return log ? countUnindexed(*log) : 0;
}

} // namespace gatehouse::audit
