#pragma once

#include "broker/audit/event.h"
#include "broker/protocol/vocabulary.h"

#include <array>
#include <limits>

namespace gatehouse::audit {

/// Which events are wanted. Every part that is set must match.
struct Filter {
    std::optional<std::string> agent;
    std::optional<std::string> session;
    std::optional<std::string> call;
    std::optional<EventType> type;
    std::optional<Decision> decision;
    std::optional<std::string> path; ///< A real absolute path: events that name it, or something below it.
    std::optional<Time> since;       ///< Inclusive.
    std::optional<Time> until;       ///< Exclusive.
    std::optional<std::string>
        host; ///< Events that name it, as a target spells it. With ":PORT", to that port alone.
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

    bool operator==(const CallFilter&) const = default;
};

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

} // namespace gatehouse::audit
