#include "app/admin/log/show_reasons.h"

#include "app/admin/log/printing.h"
#include "app/admin/log/show_text.h"
#include "broker/protocol/consent.h"
#include "broker/protocol/outline.h"
#include "broker/protocol/text.h"

#include <fmt/format.h>

#include <ranges>

namespace gatehouse::app {
namespace {

void printToolChange(const protocol::ToolChange& change) {
    printHeading("The tool had changed");
    for (const auto& [name, before, after] : protocol::differences(change.pinned, change.offered)) {
        if (before) printField(name + (after ? " was" : " is gone"), *before);
        if (after) printField(name + (before ? " is now" : " is new"), *after);
    }
}

void printRequest(const protocol::ConsentRequest& request) {
    const auto print = [](std::string_view name, const std::string& text) {
        if (!text.empty()) printField(name, text);
    };
    printHeading("What the person was shown, in " + request.id);
    print(nameOf(request.capability), request.target);
    for (const std::string& warning : request.warnings)
        print("warning", warning);
    print("started by", fmt::format("{}", fmt::join(request.startedBy, ", under ")));
    print("rule", request.rule);
    print("the rule's reason", request.ruleReason);
    print("address of", request.resolvedFrom);
    print("secrets", fmt::format("{}", fmt::join(request.secrets, ", ")));
    print("sent to", fmt::format("{}", fmt::join(request.recipients, ", ")));
    print("command", request.command);
    print("details", request.details);
    if (!request.arguments.empty()) print("arguments", json::serialize(request.arguments));
    print("the server's description, not verified", request.description);
    print("the agent's claim, not verified", request.reason);
    if (request.toolChange) printToolChange(*request.toolChange);
}

std::string_view nounOf(policy::Limit limit) {
    switch (limit) {
    case policy::Limit::Processes: return "process";
    case policy::Limit::Timeout: return "time";
    case policy::Limit::Cpu: return "CPU";
    case policy::Limit::Io: return "disk I/O";
    case policy::Limit::Calls: return "call";
    default: return nameOf(limit);
    }
}

std::string titleOf(const policy::Obstacle& obstacle) {
    constexpr std::size_t kLongestTarget = 300;
    if (obstacle.isSystemCall()) return "system call " + obstacle.target;
    if (const auto limit = obstacle.limit()) return fmt::format("{} limit", nounOf(*limit));
    if (!obstacle.capability) return "tool " + obstacle.tool;
    return fmt::format("{} {}{}", nameOf(*obstacle.capability),
                       protocol::cutAtCharacter(obstacle.target, kLongestTarget),
                       obstacle.target.size() > kLongestTarget ? "…" : "");
}

} // namespace

Result<json::array> requestsShown(audit::Reader& reader, const audit::CallStory& story) {
    json::array requests;
    for (const audit::Event& event : story.events)
        if (event.type() == audit::EventType::ConsentRequested)
            if (auto request = parseObject(TRY(reader.payload(event, "shown")).bytes))
                requests.emplace_back(std::move(*request));
    return requests;
}

void printRequests(const json::array& requests) {
    constexpr std::size_t kMostRequests = 20;
    for (const json::value& shown : requests | std::views::take(kMostRequests))
        if (const auto request = protocol::readConsentRequest(shown.get_object())) printRequest(*request);
    if (requests.size() > kMostRequests) emitOutput("  … --json prints the other requests\n");
}

json::array blocksAsJson(const audit::Diagnosis& diagnosis) {
    json::array blocks;
    for (const auto& [obstacle, remedy] : diagnosis.blocks) {
        json::object block{{"rule", obstacle.rule}, {"reason", obstacle.reason}};
        if (obstacle.capability) block["capability"] = nameOf(*obstacle.capability);
        if (obstacle.isSystemCall()) block["capability"] = "syscall";
        if (!obstacle.target.empty()) block["target"] = obstacle.target;
        block["remedy"] = remedy.asJson();
        blocks.emplace_back(std::move(block));
    }
    return blocks;
}

void printBlocks(const audit::Diagnosis& diagnosis) {
    for (const auto& [obstacle, remedy] : diagnosis.blocks) {
        printHeading("Blocked: " + titleOf(obstacle));
        emitOutput(fmt::format("  {} [rule {}]\n", protocol::printable(obstacle.reason),
                               protocol::printable(obstacle.rule)));
        if (!remedy.advice.empty()) emitOutput(fmt::format("  {}\n", protocol::printable(remedy.advice)));
        // With no bar, so that it can be pasted.
        if (!remedy.lines.empty()) emitOutput(fmt::format("\n    {}\n", protocol::printable(remedy.table)));
        for (const std::string& line : remedy.lines)
            emitOutput(fmt::format("    {}\n", protocol::printable(line)));
    }
    if (diagnosis.leftOut > 0)
        emitOutput(fmt::format("\n… and {} more; --json prints them\n", diagnosis.leftOut));
}

} // namespace gatehouse::app
