#include "app/shared/requests.h"

#include "broker/protocol/text.h"

#include <sstream>

namespace gatehouse::app {
namespace {

std::string wishOf(const protocol::ConsentRequest& request) {
    const std::string_view thing = request.targetIsFolder ? "folder" : "file";
    switch (request.capability) {
    case Capability::Exec: return "run a command in its sandbox";
    case Capability::FsRead: return fmt::format("read a {}", thing);
    case Capability::FsWrite: return fmt::format("change a {}", thing);
    case Capability::ChangesApply: return "have its changes applied to your files";
    default: return fmt::format("use {}", nameOf(request.capability));
    }
}

} // namespace

std::string describeRequest(const protocol::ConsentRequest& request) {
    std::string text =
        fmt::format("{}  {} wants to {}\n", request.id, protocol::printable(request.agent), wishOf(request));
    const auto addLine = [&](std::string_view label, std::string_view value) {
        if (!value.empty()) text += fmt::format("  {:<12}{}\n", label, protocol::printable(value));
    };
    addLine(nameOf(request.capability), request.target);
    if (request.capability == Capability::ChangesApply) {
        // The bar keeps a file's name from passing for a line of ours.
        std::istringstream lines(request.details);
        for (std::string line, label = "changes"; std::getline(lines, line); label.clear())
            addLine(label, "│ " + line);
    } else {
        addLine("with", request.details);
        addLine("workspace", request.workspace);
    }
    if (!request.reason.empty()) addLine("agent says", request.reason + " (not verified)");
    if (request.cause != protocol::AskCause::NoRule)
        addLine("rule", request.ruleReason.empty() ? request.rule : request.rule + ": " + request.ruleReason);
    for (const std::string& warning : request.warnings)
        addLine("WARNING", warning);
    if (request.count > 1) addLine("calls", fmt::format("{} identical calls are waiting", request.count));
    if (!request.held)
        addLine("denied in", formatDuration(std::chrono::ceil<std::chrono::seconds>(request.remaining)));
    return text;
}

} // namespace gatehouse::app
