#include "app/shared/requests.h"

#include "broker/protocol/locality.h"
#include "broker/protocol/outline.h"
#include "broker/protocol/secret.h"
#include "broker/protocol/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <sstream>

namespace gatehouse::app {
namespace {

std::string wishOf(const protocol::ConsentRequest& request) {
    const std::string_view thing = request.targetIsFolder ? "folder" : "file";
    switch (request.capability) {
    case Capability::Exec: return "run a command in its sandbox";
    case Capability::HostExec: return "run a command OUTSIDE THE SANDBOX";
    case Capability::NetConnect:
        if (!request.resolvedFrom.empty()) return "connect to a local address";
        return request.secrets.empty() ? "connect to a host" : "connect to a host, and use secrets there";
    case Capability::NetListen: return "open a port on this computer";
    case Capability::SecretUse:
        return request.target == protocol::kSshAgentSecret ? "sign with a key in your SSH agent"
                                                           : "use a secret";
    case Capability::FsRead: return fmt::format("read a {}", thing);
    case Capability::FsWrite: return fmt::format("change a {}", thing);
    case Capability::ChangesApply: return "have its changes applied to your files";
    case Capability::ToolCall: return request.toolChange ? "call a tool that HAS CHANGED" : "call a tool";
    case Capability::AgentSpawn: return "start another agent";
    }
    std::unreachable();
}

/// The warning of a second yes says this already.
std::string_view placeOf(const protocol::ConsentRequest& request) {
    if (request.capability != Capability::NetConnect || !request.resolvedFrom.empty()) return {};
    switch (protocol::localityOf(request.target)) {
    case protocol::Locality::Unknown: return {};
    case protocol::Locality::ThisComputer: return "a program on this computer, outside the sandbox";
    case protocol::Locality::PrivateNetwork: return "a machine on your private network";
    case protocol::Locality::Link:
        return "a link-local address, where cloud machines serve their credentials";
    }
    std::unreachable();
}

std::string_view stakesOf(const protocol::ConsentRequest& request) {
    if (request.capability == Capability::HostExec)
        return "it can do anything that you can, with your files, keys and network; once only";
    if (request.capability == Capability::NetListen)
        return "any program on this computer could reach the sandbox at that port of localhost";
    if (request.toolChange)
        return "the tool is accepted as it is now, and earlier answers about it count again";
    if (request.secrets.empty()) return {};
    return "the secrets are allowed too, for every host that they are bound to; the agent never sees them";
}

/// For a text that only explains a request. In full, it could push the host off the screen.
std::string excerptOf(std::string_view text) {
    constexpr std::size_t kMostBytes = 400;
    constexpr int kMostLines = 8;
    std::string_view start = protocol::cutAtCharacter(text, kMostBytes);
    int lines = 0;
    for (std::size_t at = 0; at < start.size(); ++at)
        if (start[at] == '\n' && ++lines == kMostLines) start = start.substr(0, at);
    if (start.size() == text.size()) return std::string(text);
    return fmt::format("{}… ({} more bytes, which `gatehouse consent list --json` has)", start,
                       text.size() - start.size());
}

std::string askerOf(const protocol::ConsentRequest& request) {
    return request.server.empty() ? request.agent
                                  : fmt::format("{}'s server {}", request.agent, request.server);
}

/// Each line of `text`, after `mark`. So none can pass for a name.
std::string marked(std::string_view mark, std::string_view text) {
    std::string lines;
    for (const auto line : std::views::split(text, '\n'))
        lines += fmt::format("{}{}\n", mark, std::string_view(line));
    return lines;
}

/// All of them, since the answer covers all. Long ones come first, or they would push a recipient off the
/// screen.
std::string linesOfArguments(const json::object& arguments) {
    constexpr std::size_t kMostFields = 200;
    constexpr std::size_t kLongValue = 400;
    auto fields = protocol::outline(arguments, kMostFields);
    if (!fields) return protocol::indented(arguments);
    std::ranges::stable_partition(*fields, [](const protocol::Field& field) {
        return field.text.size() > kLongValue || (!field.isList && field.text.contains('\n'));
    });
    std::string lines;
    for (const auto& [name, text, isList] : *fields)
        lines += isList || text.contains('\n')
                     ? fmt::format("{}:\n{}", name, marked(isList ? "  - " : "    ", text))
                     : fmt::format("{}: {}\n", name, text);
    return lines;
}

/// Nothing is cut, since the end of a long description is where an instruction would hide.
std::string linesOfChange(const protocol::ToolChange& change) {
    std::string lines;
    for (const auto& [name, before, after] : protocol::differences(change.pinned, change.offered)) {
        lines += name + ":\n";
        if (before) lines += marked("  - ", *before);
        if (after) lines += marked("  + ", *after);
    }
    return lines;
}

} // namespace

std::string describeRequest(const protocol::ConsentRequest& request) {
    std::string text = fmt::format("{}  {} wants to {}\n", request.id, protocol::printable(askerOf(request)),
                                   wishOf(request));
    const auto addLine = [&](std::string_view label, std::string_view value) {
        if (!value.empty()) text += fmt::format("  {:<13} {}\n", label, protocol::printable(value));
    };
    // The bar keeps an agent's line from passing for one of ours.
    const auto addBlock = [&](std::string label, const std::string& value) {
        std::istringstream lines(value);
        for (std::string line; std::getline(lines, line); label.clear())
            addLine(label, "│ " + line);
    };
    if (request.capability == Capability::HostExec)
        addBlock("host.exec", request.target);
    else
        addLine(nameOf(request.capability), request.target);
    addBlock("server says", excerptOf(request.description));
    if (request.toolChange) addBlock("changed", linesOfChange(*request.toolChange));
    addBlock("arguments", linesOfArguments(request.arguments));
    addLine("started by", fmt::to_string(fmt::join(request.startedBy, ", under ")));
    addLine("which is", placeOf(request));
    addLine("secrets", fmt::to_string(fmt::join(request.secrets, ", ")));
    addLine("sent to", fmt::to_string(fmt::join(request.recipients, ", ")));
    addLine("if allowed", stakesOf(request));
    addLine("command", excerptOf(request.command));
    if (request.capability == Capability::ChangesApply) {
        addBlock("changes", request.details);
    } else {
        if (usesNetwork(request.capability))
            addBlock("request", excerptOf(request.details));
        else if (request.capability == Capability::AgentSpawn)
            addBlock("handed", request.details);
        else
            addLine("with", request.details);
        addLine("workspace", request.workspace);
    }
    if (request.isolation) addLine("isolation", nameOf(*request.isolation));
    if (!request.reason.empty()) addLine("agent says", request.reason + " (not verified)");
    if (request.cause != protocol::AskCause::NoRule)
        addLine("rule", request.ruleReason.empty() ? request.rule : request.rule + ": " + request.ruleReason);
    for (const std::string& warning : request.warnings)
        addLine("WARNING", warning);
    if (request.count > 1)
        addLine("calls", request.command.empty()
                             ? fmt::format("{} identical calls are waiting", request.count)
                             : fmt::format("{} calls are waiting; one is shown", request.count));
    if (!request.held)
        addLine("denied in", formatDuration(std::chrono::ceil<std::chrono::seconds>(request.remaining)));
    return text;
}

} // namespace gatehouse::app
