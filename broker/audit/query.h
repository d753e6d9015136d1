#pragma once

#include "broker/audit/event.h"
#include "broker/protocol/vocabulary.h"

#include <array>
#include <cerrno>
#include <functional>
#include <limits>
#include <stop_token>

namespace gatehouse::audit {

/// Which events are wanted. Every part that is set must match.
struct Filter {
    std::optional<std::string> agent;
    std::optional<std::string> session;
    std::optional<std::string> call;
    std::optional<EventType> type;
    std::optional<Decision> decision;
    /// A real absolute path: events that name it or something below it, and leave to use a folder above it.
    std::optional<std::string> path;
    std::optional<Time> since; ///< Inclusive.
    std::optional<Time> until; ///< Exclusive.
    std::optional<std::string>
        host; ///< Events that name it, as a target spells it. With ":PORT", to that port alone.
    std::optional<std::string> tool;
    std::optional<std::string> alert; ///< Alerts of this kind. Empty for any kind.
    std::string words;                ///< Each is in the event or its payloads, as a whole word.
    std::string pattern;              ///< RE2, for the same text. It reads all that the other parts keep.

    /// Whether it asks for more than a span of time.
    bool picksEvents() const {
        return agent || session || call || type || decision || path || host || tool || alert ||
               !words.empty() || !pattern.empty();
    }
};

/// Clients send these by themselves, at each start and after each change.
constexpr std::array<std::string_view, 3> kListMethods{"prompts/list", "resources/list",
                                                       "resources/templates/list"};

/// Which calls are wanted.
struct CallFilter {
    std::optional<std::string> agent;
    std::optional<std::string> tool;
    /// Any of the call's events has it: a call that asked and was turned down is both Ask and Deny.
    std::optional<Decision> decision;
    bool hidesLists = false; ///< Leaves out the calls that only list what a session's servers have.

    std::optional<std::string> session;
    std::optional<Time> since;        ///< Of its start. Inclusive.
    std::optional<Time> until;        ///< Exclusive.
    std::optional<std::string> path;  ///< Any of its events names it, as for Filter.
    std::optional<std::string> host;  ///< Likewise.
    std::optional<std::string> alert; ///< An alert of this kind concerns it. Empty for any kind.
    std::string words;                ///< Each is somewhere in its events or their payloads, as a whole word.
    std::string pattern;              ///< RE2, for the same text. It takes a scan: see Reader::watch().
    bool onlyWatched = false;         ///< Only those that ended with a whole record of `[audit] watch`.

    bool operator==(const CallFilter&) const = default;
};

/// The events that have a row of their own among the calls.
inline constexpr std::array kNoticeEvents{EventType::AlertRaised,    EventType::ToolPinned,
                                          EventType::ChangesApplied, EventType::ChangesDiscarded,
                                          EventType::ChangesUndone,  EventType::PayloadErased};

/// The events with `from <= seq < to`.
struct Range {
    Seq from = 0;
    Seq to = std::numeric_limits<Seq>::max();
};

enum class Order { OldestFirst, NewestFirst };

/// The first `limit` matches in a range. For the next page, narrow the range past the last match.
struct Page {
    Range range;
    std::int64_t limit = 256;
    Order order = Order::OldestFirst;
};

/// Follows work that may take long, and ends it.
struct Watch {
    std::function<void(Seq done, Seq total)> progress; ///< Called often, on the working thread.
    std::stop_token stop;                              ///< Ends it with an error whose code is ECANCELED.

    Result<> reach(Seq done, Seq total) const {
        if (progress && total > 0) progress(done, total);
        if (stop.stop_requested()) return Failure(Error{"it was cancelled", Fault::Refused, ECANCELED});
        return {};
    }
};

/// Calls, and how many of them a filter for each decision would keep. One call may count for several.
struct Tally {
    std::int64_t calls = 0;
    std::int64_t allowed = 0;
    std::int64_t asked = 0;
    std::int64_t blocked = 0;

    bool operator==(const Tally&) const = default;
};

struct AgentTotals {
    std::string agent;
    Tally tally;
    Time latest; ///< When the last of those calls started.
};

struct SessionSummary {
    std::string id;
    std::string agent;
    std::string workspace;
    std::optional<Mode> mode;
    Time started;
};

struct TimeSpan {
    Time first;
    Time last; ///< Inclusive.
};

} // namespace gatehouse::audit
