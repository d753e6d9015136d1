#pragma once

#include "broker/audit/reader.h"
#include "ui/insights/call_row.h"

namespace gatehouse::ui {

/// Reads rows from the log. That takes time, so ask through a Background.
class LogSource {
public:
    explicit LogSource(const protocol::Home& home) : m_reader(home) {}

    /// One for each, in their order. Each is the `seq` of a call's first event, or of a notice.
    std::vector<CallRow> rowsAt(const std::vector<audit::Seq>& seqs);
    /// Leaves out the calls that the log does not have.
    Result<std::vector<CallRow>> rowsOf(const std::vector<std::string>& calls);

    Result<audit::Seq> find(const std::string& call);
    /// The first event of its call, unless it has a row of its own or no call.
    audit::Seq rowWith(audit::Seq event);

private:
    Result<audit::Event> eventAt(audit::Seq seq);
    Result<CallRow> rowAt(audit::Seq seq);
    Result<std::string> workspaceOf(const std::string& session);
    Result<QString> approverOf(const audit::CallSummary& call);

    audit::Reader m_reader;
    std::map<std::string, std::string> m_workspaces; ///< By session, for the rows in hand.
};

} // namespace gatehouse::ui
