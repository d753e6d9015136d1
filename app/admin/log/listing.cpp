#include "app/admin/log/blind_spots.h"
#include "app/admin/log/commands.h"
#include "app/admin/log/filters.h"
#include "app/admin/log/printing.h"
#include "app/admin/log/progress_line.h"
#include "app/admin/log/wording.h"
#include "app/shared/output.h"
#include "broker/audit/index/update.h"
#include "broker/protocol/text.h"
#include "sandbox/os/numbers.h"
#include "sandbox/os/paths.h"

#include <poll.h>
#include <unistd.h>

#include <algorithm>

namespace gatehouse::app {
namespace {

using audit::Seq;

constexpr Duration kFollowInterval{100};

/// An event takes its time just before its commit, so one from before --until may still be on its way.
constexpr Duration kLateEvents{2000};

/// A scan for a pattern may take long to fill a page, and nothing is printed until it has.
constexpr std::int64_t kPatternMatchesInPage = 16;

/// A line names only an event's first file, which should be one that was asked about.
audit::Event withFileFirst(audit::Event event, const std::string& path) {
    const auto isAskedAbout = [&](const json::value& file) {
        return file.is_object() &&
               std::ranges::any_of(names("path", "from", "to", "as"), [&](std::string_view key) {
                   return isWithin(textAt(file.get_object(), key), path);
               });
    };
    if (json::value* files = event.fields.if_contains("files"); files && files->is_array())
        if (const auto found = std::ranges::find_if(files->get_array(), isAskedAbout);
            found != files->get_array().end())
            found->swap(files->get_array().front());
    return event;
}

void suggestIndexing(const protocol::Home& home, const audit::Filter& filter) {
    constexpr Seq kSlowToScan = 50'000;
    if (filter.call || (!filter.path && !filter.host && !filter.alert && filter.words.empty())) return;
    if (const Seq count = audit::unindexedEvents(home).value_or(0); count >= kSlowToScan)
        printNotice(fmt::format("{} are not indexed, which makes this slow; `gatehouse index` mends that",
                                counted(count, "event")));
}

class Listing {
public:
    Listing(const Invocation& given, EventChoice choice)
        : m_reader(given.home),
          m_choice(std::move(choice)),
          m_asJson(given.has("--json")),
          m_showsLists(m_asJson || given.has("--lists") || m_choice.filter.call || m_choice.search ||
                       given.has("--tool") || given.has("--words") || given.has("--pattern")) {
        m_reader.watch({[this](Seq done, Seq total) { m_progress.show("Searching", total - done); }});
    }

    /// Passes over all but that many of the events that match now.
    Result<> keepLast(std::int64_t count) {
        m_next = TRY(m_reader.size());
        if (count == 0) return {};
        return visit({.range = {0, m_next}, .order = audit::Order::NewestFirst},
                     [&](const audit::Event& event) {
                         m_next = event.seq;
                         return --count > 0;
                     });
    }

    /// Prints the matches that have not been printed yet.
    Result<> catchUp() {
        if (auto key = TRY(m_reader.verifierKey()); key != m_key) {
            if (m_key) {
                printNotice("the log was removed or replaced; following the new one from its start");
                m_next = 0;
            }
            m_key = std::move(key);
        }
        const Seq size = TRY(m_reader.size());
        if (size <= m_next) return {};
        TRY(visit({.range = {std::exchange(m_next, size), size}}, [&](const audit::Event& event) {
            // A line that we wrote has nothing to escape. One that was tampered with may.
            emitOutput((m_asJson ? protocol::printable(event.line) : lineFor(event)) + '\n');
            ++m_printed;
            return !std::ferror(stdout);
        }));
        return flushOutput();
    }

    Result<> follow() {
        const auto& until = m_choice.filter.until;
        pollfd output{.fd = STDOUT_FILENO}; // wakes only when its reader has gone
        while (!until || currentTime() < *until + kLateEvents) {
            if (::poll(&output, 1, kFollowInterval.count()) > 0) break;
            TRY(catchUp());
        }
        return {};
    }

    void explainSilence() const {
        if (!m_asJson && m_printed == 0) printNotice(m_key ? "no event matches" : "nothing is recorded yet");
        if (m_hasHiddenLists)
            printNotice("requests that only list resources or prompts are left out; --lists prints them");
    }

    Result<> nameBlindSpots() {
        if (!m_choice.filter.path || !m_key) return {};
        const std::vector<std::string> sentences = TRY(describeBlindSpots(m_reader, m_choice.filter));
        m_progress.clear();
        if (!m_asJson) emitOutput(m_printed > 0 ? "\nBlind spots:\n" : "Blind spots:\n");
        for (const std::string& sentence : sentences) {
            if (m_asJson)
                printNotice("blind spots: " + sentence);
            else
                emitOutput(fmt::format("  {}\n", protocol::printable(sentence)));
        }
        return flushOutput();
    }

private:
    /// Gives each match to `wantsMore` until it says no. No lock is held meanwhile, so a slow pager
    /// cannot make the broker's journal grow.
    Result<> visit(audit::Page page, const std::function<bool(const audit::Event&)>& wantsMore) {
        if (!m_choice.filter.pattern.empty()) page.limit = kPatternMatchesInPage;
        while (true) {
            const std::vector<audit::Event> events = TRY(m_reader.events(m_choice.filter, page));
            m_progress.clear();
            for (const audit::Event& event : events) {
                if (!m_showsLists && isPartOfListing(event)) {
                    m_hasHiddenLists = true;
                    continue;
                }
                const bool isWanted = !m_choice.search || TRY(m_choice.search->matches(m_reader, event));
                if (isWanted && !wantsMore(event)) return {};
            }
            if (std::ssize(events) < page.limit) return {};
            if (page.order == audit::Order::OldestFirst)
                page.range.from = events.back().seq + 1;
            else
                page.range.to = events.back().seq;
        }
    }

    /// The start or the good end of a request that clients send by themselves.
    static bool isPartOfListing(const audit::Event& event) {
        return event.entrance() == audit::Entrance::Relay &&
               std::ranges::count(audit::kListMethods, textAt(event.fields, "tool")) > 0 &&
               (enumAt<Decision>(event.fields, "decision") == Decision::Allow ||
                enumAt<Outcome>(event.fields, "outcome") == Outcome::Ok);
    }

    std::string lineFor(const audit::Event& event) {
        const auto field = [&](std::string_view key) {
            return protocol::printable(textAt(event.fields, key));
        };
        const auto& path = m_choice.filter.path;
        std::string line = fmt::format(
            "{}  {:>{}}  {:17}  {:14}  {:8}  {}", formatLocalTime(event.time()),
            fmt::format("#{}", event.seq), std::to_string(m_next).size() + 1, field("type"),
            field(event.fields.contains("call") ? "call" : "session"), field("agent"),
            path ? describeEvent(m_reader, withFileFirst(event, *path)) : describeEvent(m_reader, event));
        line.erase(line.find_last_not_of(' ') + 1);
        return line;
    }

    ProgressLine m_progress;
    audit::Reader m_reader;
    EventChoice m_choice;
    bool m_asJson;
    bool m_showsLists;
    bool m_hasHiddenLists = false;
    std::optional<std::string> m_key; ///< Of the log that m_next counts in.
    Seq m_next = 0;
    std::int64_t m_printed = 0;
};

Result<std::int64_t> parseEventCount(std::string_view text) {
    const std::int64_t count = parseNumber<std::int64_t>(text).value_or(-1);
    if (count < 0) return badInput(R"(--last needs a number of events, not "{}")", text);
    return count;
}

Result<> listEvents(const Invocation& given) {
    EventChoice choice = TRY(readFilterOptions(given));
    suggestIndexing(given.home, choice.filter);
    Listing listing(given, std::move(choice));
    if (const auto last = given.text("--last")) {
        const std::int64_t count = TRY(parseEventCount(*last));
        TRY(listing.keepLast(count));
    }
    TRY(listing.catchUp());
    if (!given.has("--follow")) listing.explainSilence();
    TRY(listing.nameBlindSpots());
    return given.has("--follow") ? listing.follow() : Result<>();
}

} // namespace

void addListingCommand(Command& program) {
    addFilterOptions(program.add("log", "Print recorded events, oldest first"))
        .option("-n,--last", "COUNT", "Only the newest of those that match")
        .flag("-f,--follow", "Go on printing events as they are recorded")
        .flag("--lists", "Also print requests that only list resources or prompts")
        .flag("--json", "Print each event's exact line")
        .footer("An event must pass every filter. `gatehouse show CALL` prints a call's input and output.")
        .runs(listEvents);
}

} // namespace gatehouse::app
