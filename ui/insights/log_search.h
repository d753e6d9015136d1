#pragma once

#include "broker/audit/blind_spots.h"
#include "ui/insights/question.h"
#include "ui/insights/time_scale.h"

namespace gatehouse::ui {

/// The rows that a filter keeps, each by its `seq`; rising.
struct Matches {
    enum class Extent {
        Changed, ///< Those with new events.
        All,     ///< Too much has happened to tell which changed.
        Afresh   ///< All, and what was read of them before must not be shown again.
    };

    Extent extent = Extent::Afresh;
    std::vector<audit::Seq> seqs;
    audit::Seq logSize = 0;
};

/// Of the whole log, whatever the question.
struct Census {
    audit::Seq logSize = 0;
    std::int64_t calls = 0;
    std::int64_t lists = 0; ///< How many of those are list requests.
    std::optional<audit::TimeSpan> span;
    std::vector<std::string> agents;
    std::vector<std::string> tools;
    std::vector<std::string> alertKinds;
};

/// All of an answer but its rows.
struct Survey {
    Census census;
    TimeScale scale;
    std::vector<audit::Tally> activity; ///< For each of the scale's buckets.
    std::vector<audit::AgentTotals> totals;
    std::vector<audit::SessionSummary> sessions;
    std::optional<audit::BlindSpots> blindSpots; ///< If the question is about a path.
};

std::int64_t callsIn(const std::vector<audit::AgentTotals>& totals);

/// Puts questions to the log. They take time, so Inquiry gives it a thread.
class LogSearch {
public:
    explicit LogSearch(const protocol::Home& home) : m_home(home), m_reader(home) {}

    /// For all later questions.
    void watch(const audit::Watch& watch) { m_reader.watch(m_watch = watch); }

    /// `seen` is the log's size at the last match for this filter, or 0.
    Result<Matches> match(const audit::CallFilter& filter, audit::Seq seen);
    Result<Survey> survey(const Question& question);

private:
    Result<> indexBacklog();
    Result<Matches::Extent> extentOf(const audit::Range& fresh);
    Result<Census> census();

    protocol::Home m_home;
    audit::Watch m_watch;
    audit::Reader m_reader;
    bool m_hasIndexed = false;
    Census m_census;
};

} // namespace gatehouse::ui
