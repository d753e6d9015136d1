#include "broker/audit/expiry.h"

#include "broker/audit/reader.h"
#include "broker/audit/schema.h"

#include <algorithm>

namespace gatehouse::audit {
namespace {

/// A longer silence in the log may be a clock that has leapt, and counts only once it has stood for a day.
constexpr Duration kSuspectSilence = std::chrono::weeks(1);
constexpr Duration kProbation = std::chrono::days(1);

struct Doubt {
    Duration leap{};
    Time ends;
};

Result<std::optional<Event>> oneEvent(Reader& reader, const Filter& filter, Range range, Order order) {
    std::vector<Event> events = TRY(reader.events(filter, {.range = range, .limit = 1, .order = order}));
    if (events.empty()) return std::nullopt;
    return std::move(events.front());
}

Result<std::optional<Doubt>> doubtAbout(Reader& reader, Time now) {
    const auto before = TRY(oneEvent(reader, {.until = now - kProbation}, {}, Order::NewestFirst));
    if (!before) return std::nullopt;
    const auto after = TRY(oneEvent(reader, {}, {.from = before->seq + 1}, Order::OldestFirst));
    const Time resumed = after ? std::min(after->time(), now) : now;
    if (resumed - before->time() <= kSuspectSilence) return std::nullopt;
    return Doubt{resumed - before->time(), resumed + kProbation + Duration(1)};
}

/// The rules by which the first of the events that stay were decided.
Result<std::optional<Seq>> policyInForceAt(Reader& reader, Seq seq) {
    while (const auto loaded =
               TRY(oneEvent(reader, {.type = EventType::PolicyLoaded}, {0, seq}, Order::NewestFirst))) {
        if (flagAt(loaded->fields, "ok")) return loaded->seq;
        seq = loaded->seq;
    }
    return std::nullopt;
}

Result<std::optional<Time>> timeOfNextPayload(const protocol::Home& home, Seq from) {
    std::optional<Database> database = TRY(openLog(home, Database::Access::Read));
    if (!database) return std::nullopt;
    const auto line = TRY(database->text(
        "SELECT body FROM events WHERE seq = (SELECT min(seq) FROM payloads WHERE seq >= ?1)", {from}));
    if (!line) return std::nullopt;
    return Event::parse(0, *line).time();
}

} // namespace

Duration graceFor(Duration keep) {
    return std::min<Duration>(keep / 10, std::chrono::days(1));
}

std::string formatKeep(Duration keep) {
    const auto days = std::chrono::floor<std::chrono::days>(keep);
    return days == keep ? fmt::format("{}d", days.count()) : formatDuration(keep);
}

Result<Expiry> findExpiry(const protocol::Home& home, Duration keep, Time now) {
    Reader reader(home);
    const std::optional<Doubt> doubt = TRY(doubtAbout(reader, now));
    const Duration age = keep + (doubt ? doubt->leap : Duration());
    const Time cutoff = now - age;

    // Payloads go in the order that they came. So a date from a clock that ran behind waits for the events
    // before it, and one from a clock that ran ahead goes with those after it.
    const auto young =
        TRY(oneEvent(reader, {.since = cutoff, .until = now + kProbation}, {}, Order::OldestFirst));
    const auto old =
        TRY(oneEvent(reader, {.until = cutoff}, young ? Range{0, young->seq} : Range(), Order::NewestFirst));
    const Seq end = old ? old->seq + 1 : 0;

    const auto spared = TRY(policyInForceAt(reader, end));
    Expiry expiry{.order = {.by = Eraser::Retention, .before = cutoff, .keep = formatKeep(keep)},
                  .limits = {.end = end, .spared = spared}};
    if (const auto time = TRY(timeOfNextPayload(home, end))) {
        expiry.next = std::clamp(*time, cutoff, now) + age + graceFor(keep);
        if (doubt) expiry.next = std::min(*expiry.next, doubt->ends);
    }
    return expiry;
}

} // namespace gatehouse::audit
