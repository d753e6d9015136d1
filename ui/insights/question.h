#pragma once

#include "broker/audit/query.h"
#include "ui/insights/time_range.h"

namespace gatehouse::ui {

/// What the page is asked to show.
struct Question {
    audit::CallFilter filter;
    TimeRange charted; ///< The filter's times lie within it.

    TimeRange times() const { return {filter.since, filter.until}; }
    void setTimes(const TimeRange& times) {
        filter.since = times.since;
        filter.until = times.until;
    }

    /// Whether it leaves out more than list requests.
    bool isNarrow() const { return filter != audit::CallFilter{.hidesLists = filter.hidesLists}; }

    bool operator==(const Question&) const = default;
};

} // namespace gatehouse::ui
