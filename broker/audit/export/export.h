#pragma once

#include "broker/audit/search.h"

#include <functional>
#include <stop_token>

// The log in the forms that other programs read. docs/reference/export.md describes them.
namespace gatehouse::audit {

enum class ExportFormat { JsonLines, Csv, Ocsf, Syslog, Bundle };
constexpr auto namesOf(ExportFormat) {
    return names("jsonl", "csv", "ocsf", "syslog", "bundle");
}

struct ExportOptions {
    ExportFormat format = ExportFormat::JsonLines;
    Filter filter;
    std::optional<Search> search;
    std::optional<CallFilter> calls; ///< In place of those two, all the events of the matching calls.
    bool withPayloads = false;
    std::function<void(Seq done, Seq total)> progress; ///< Called often, on the exporting thread.
    std::stop_token stop;                              ///< Ends it with an error whose code is ECANCELED.

    /// Whether it asks for more than a span of time.
    bool picksEvents() const { return search || calls || filter.picksEvents(); }
    bool isPartial() const { return picksEvents() || filter.since || filter.until; }
};

struct Exported {
    Seq events = 0;
    std::optional<Seq> logSize; ///< When the export began. Nothing if there is no log.
    bool isDamaged = false;     ///< Some of what was read is not as the broker wrote it.
    bool lacksPayloadKey = false;
};

/// Takes the next bytes of an export.
using ByteSink = std::function<Result<>(std::string_view)>;

/// Exports the log as it stood at the start. It holds no lock while `sink` runs, and records nothing.
/// Damaged events are exported as they are.
Result<Exported> exportLog(const protocol::Home& home, const ExportOptions& options, const ByteSink& sink);

} // namespace gatehouse::audit
