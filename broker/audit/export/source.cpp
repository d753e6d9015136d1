#include "broker/audit/export/source.h"

#include "broker/audit/export/call_events.h"
#include "broker/audit/schema.h"

#include <algorithm>

namespace gatehouse::audit {
namespace {

constexpr std::size_t kBytesUnderOneLock = 256 * 1024;

/// A search may match nothing for a long way, and must still show progress and stop when asked.
constexpr std::int64_t kEventsInPage = 128;

} // namespace

ExportSource::ExportSource(const protocol::Home& home, const ExportOptions& options, Database database,
                           std::string key)
    : m_options(&options),
      m_database(std::move(database)),
      m_reader(home),
      m_key(std::move(key)),
      m_vault(home, m_key) {}

Result<std::optional<ExportSource>> ExportSource::open(const protocol::Home& home,
                                                       const ExportOptions& options) {
    std::optional<Database> database = TRY(openLog(home, Database::Access::Read));
    if (!database) return std::nullopt;
    std::string key = TRY(database->text("SELECT key FROM head")).value_or("");
    ExportSource source(home, options, std::move(*database), std::move(key));
    {
        Rows row = TRY(source.m_database.query(
            "SELECT (SELECT checkpoint FROM head), ifnull((SELECT max(seq) FROM events), -1)"));
        TRY(row.next());
        source.m_checkpoint = row.bytes(0);
        source.m_size = std::clamp<Seq>(row.integer(1), -1, Range().to - 1) + 1;
    }
    return std::optional(std::move(source));
}

bool ExportSource::isSignedTree(Seq size, const Hash& root) const {
    const auto key = VerifierKey::parse(m_key);
    const auto latest = SignedCheckpoint::parse(m_checkpoint);
    return key && latest && latest->isFrom(*key) && latest->checkpoint.size == size && m_size == size &&
           latest->checkpoint.root == root;
}

Result<> ExportSource::reach(Seq seq) const {
    constexpr Seq kStepsInPass = 1000;
    if (m_options->progress) {
        const double share = static_cast<double>(seq) / static_cast<double>(std::max<Seq>(m_size, 1));
        m_options->progress(m_pass.index * kStepsInPass + static_cast<Seq>(share * kStepsInPass),
                            m_pass.count * kStepsInPass);
    }
    if (m_options->stop.stop_requested())
        return Failure(Error{"the export was cancelled", Fault::Refused, ECANCELED});
    if (m_database.hasMoved()) return fail("the log was removed or replaced during the export");
    return {};
}

Result<> ExportSource::eachLine(Range range, const std::function<Result<>(Seq, std::string_view)>& take) {
    range.to = std::min(range.to, m_size);
    std::vector<std::pair<Seq, std::string>> batch;
    while (range.from < range.to) {
        TRY(reach(range.from));
        batch.clear();
        {
            Rows rows =
                TRY(m_database.query("SELECT seq, body FROM events WHERE seq >= ?1 AND seq < ?2 ORDER BY seq",
                                     {range.from, range.to}));
            std::size_t bytes = 0;
            while (bytes < kBytesUnderOneLock && TRY(rows.next()))
                bytes +=
                    sizeof batch.front() + batch.emplace_back(rows.integer(0), rows.bytes(1)).second.size();
        }
        if (batch.empty()) break;
        for (const auto& [seq, line] : batch)
            TRY(take(seq, line));
        range.from = batch.back().first + 1;
    }
    return {};
}

Result<> ExportSource::eachOfCalls(const std::function<Result<>(const Event&)>& take) {
    startPass(2 * m_pass.index, 2 * m_pass.count);
    const Watch watch{[this](Seq done, Seq total) { std::ignore = reach(m_size * done / total); },
                      m_options->stop};
    const std::vector<bool> isChosen = TRY(markEventsOfCalls(m_reader, *m_options->calls, m_size, watch));
    ++m_pass.index;
    return eachLine({}, [&](Seq seq, std::string_view line) {
        return isChosen[seq] ? take(Event::parse(seq, line)) : Result<>();
    });
}

Result<> ExportSource::eachMatch(const std::function<Result<>(const Event&)>& take) {
    if (m_options->calls) return eachOfCalls(take);
    for (Page page{.range = {0, m_size}, .limit = kEventsInPage};;) {
        const std::vector<Event> events = TRY(m_reader.events(m_options->filter, page));
        TRY(reach(page.range.from));
        for (const Event& event : events)
            if (!m_options->search || TRY(m_options->search->matches(m_reader, event))) TRY(take(event));
        if (std::ssize(events) < page.limit) return {};
        page.range.from = events.back().seq + 1;
    }
}

Result<std::optional<Seq>> ExportSource::firstMatch(const Filter& filter, Order order) {
    const auto events = TRY(m_reader.events(filter, {.range = {0, m_size}, .limit = 1, .order = order}));
    return events.empty() ? std::nullopt : std::optional(events.front().seq);
}

Result<Vault::Opened> ExportSource::payloadsOf(const Event& event) {
    if (objectAt(event.fields, "payloads").empty()) return Vault::Opened();
    TRY(reach(event.seq));
    return m_vault.read(m_database, event);
}

} // namespace gatehouse::audit
