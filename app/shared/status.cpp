#include "app/shared/status.h"

#include "app/shared/output.h"
#include "broker/protocol/text.h"

namespace gatehouse::app {

void printStatus(const json::object& status, bool asJson) {
    if (asJson) return printJson(status);
    const json::array& sessions = arrayAt(status, "sessions");
    if (flagAt(status, "running"))
        fmt::print("Broker    running as process {}\n", integerAt(status, "pid").value_or(0));
    else
        fmt::print("Broker    not running; it starts when it is needed\n");
    fmt::print("Events    {}\nRequests  {} waiting\nSessions  {}\n", integerAt(status, "events").value_or(0),
               integerAt(status, "pending").value_or(0), sessions.size());
    if (const std::string problem = textAt(status, "policy_error"); !problem.empty())
        fmt::print("\nThe policy is invalid:\n{}\n",
                   protocol::printable(problem, protocol::Layout::Paragraph));
    if (sessions.empty()) return;

    std::vector<std::vector<std::string>> rows{{"ID", "AGENT", "MODE", "NETWORK", "WORKSPACE"}};
    for (const json::value& each : sessions) {
        const json::object& session = each.as_object();
        rows.push_back({textAt(session, "id"), textAt(session, "agent"), textAt(session, "mode"),
                        textAt(session, "network"), textAt(session, "workspace")});
    }
    fmt::print("\n");
    printTable(rows);
}

} // namespace gatehouse::app
