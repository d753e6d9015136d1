#include "app/shared/status.h"

#include "app/shared/output.h"
#include "broker/protocol/text.h"
#include "sandbox/isolation.h"

namespace gatehouse::app {
namespace {

std::string currentCall(const json::object& session) {
    constexpr std::size_t kLongest = 60;
    const json::object& call = objectAt(session, "call");
    if (call.empty()) return "idle";
    std::string words = textAt(call, "tool");
    if (const std::string target = textAt(call, "target"); !target.empty() && target != words)
        words += ' ' + target;
    if (words.size() > kLongest) words = fmt::format("{}…", protocol::cutAtCharacter(words, kLongest));
    return flagAt(call, "waiting") ? "waiting: " + words : words;
}

std::string confinementOf(const json::object& session) {
    const std::string isolation = textAt(session, "isolation");
    if (isolation == nameOf(Isolation::Namespace)) return textAt(session, "mode");
    return fmt::format("{} ({})", textAt(session, "mode"), isolation == "none" ? "not sandboxed" : isolation);
}

std::vector<std::string> sessionRow(const json::object& session, std::size_t level) {
    const std::string cutBy = textAt(session, "cut_by");
    const bool isSpoke = level > 0 && session.contains("depth");
    const std::string branch = isSpoke ? std::string(2 * (level - 1), ' ') + "└ " : "";
    const std::string server = textAt(session, "server");
    const auto cpu = integerAt(session, "cpu_percent");
    const auto memory = integerAt(session, "memory");
    return {textAt(session, "id"),
            branch + textAt(session, "agent") + (server.empty() ? "" : "/" + server),
            confinementOf(session),
            textAt(session, "network") + (cutBy.empty() ? "" : " by " + cutBy),
            cpu ? fmt::format("{}%", *cpu) : "-",
            memory ? sizeInWords(*memory) : "-",
            textAt(session, "workspace"),
            currentCall(session)};
}

/// Each session is followed by its servers and the agents that it has spawned.
void addSessionRows(std::vector<std::vector<std::string>>& rows, const json::array& sessions,
                    const std::string& parent, std::size_t level) {
    for (const json::value& each : sessions) {
        const json::object& session = each.as_object();
        if (textAt(session, "parent") != parent) continue;
        rows.push_back(sessionRow(session, level));
        addSessionRows(rows, sessions, textAt(session, "id"), level + 1);
    }
}

std::string destinationLine(const json::object& destination) {
    const long unconfirmed = integerAt(destination, "unconfirmed").value_or(0);
    std::string state =
        unconfirmed == 0 ? "up to date" : counted(unconfirmed, "event") + " not yet confirmed";
    if (const std::string problem = textAt(destination, "problem"); !problem.empty())
        state = fmt::format("FAILING, {} behind: {}", counted(unconfirmed, "event"), problem);
    return protocol::printable(fmt::format("{}: {}", textAt(destination, "url"), state));
}

} // namespace

void printStatus(const json::object& status, bool asJson) {
    if (asJson) return printJson(status);
    const json::array& sessions = arrayAt(status, "sessions");
    if (flagAt(status, "running"))
        fmt::print("Broker    running as process {}\n", integerAt(status, "pid").value_or(0));
    else
        fmt::print("Broker    not running; it starts when it is needed\n");
    fmt::print("Events    {}\nRequests  {} waiting\nSessions  {}\n", integerAt(status, "events").value_or(0),
               integerAt(status, "pending").value_or(0), sessions.size());
    for (const json::value& destination : arrayAt(status, "forwarding"))
        fmt::print("Forward   {}\n", destinationLine(destination.as_object()));
    if (const std::string problem = textAt(status, "policy_error"); !problem.empty())
        fmt::print("\nThe policy is invalid:\n{}\n",
                   protocol::printable(problem, protocol::Layout::Paragraph));
    if (const std::string problem = textAt(status, "erasure_error"); !problem.empty())
        fmt::print("\nErasing is behind: {}\n", protocol::printable(problem));
    if (sessions.empty()) return;

    std::vector<std::vector<std::string>> rows{
        {"ID", "AGENT", "MODE", "NETWORK", "CPU", "MEMORY", "WORKSPACE", "CALL"}};
    addSessionRows(rows, sessions, "", 0);
    fmt::print("\n");
    printTable(rows);
}

} // namespace gatehouse::app
