#include "broker/clients/hook_events.h"

#include "broker/protocol/foreign_text.h"
#include "broker/protocol/text.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::clients {
namespace {

constexpr std::size_t kLongestId = 512;
constexpr std::string_view kOwnServer = "gatehouse";
constexpr auto kResponseKeys = names("tool_response", "tool_output", "error", "error_message");

constexpr EventName kClaudeEvents[] = {{"PreToolUse", Moment::Before},
                                       {"PostToolUse", Moment::After},
                                       {"PostToolUseFailure", Moment::After},
                                       {"SessionEnd", Moment::End}};
constexpr EventName kCodexEvents[] = {
    {"PreToolUse", Moment::Before}, {"PostToolUse", Moment::After}, {"SessionEnd", Moment::End}};
constexpr EventName kGeminiEvents[] = {
    {"BeforeTool", Moment::Before}, {"AfterTool", Moment::After}, {"SessionEnd", Moment::End}};
constexpr EventName kCursorEvents[] = {{"preToolUse", Moment::Before},
                                       {"postToolUse", Moment::After},
                                       {"postToolUseFailure", Moment::After},
                                       {"sessionEnd", Moment::End}};
constexpr EventName kVsCodeEvents[] = {{"PreToolUse", Moment::Before}, {"PostToolUse", Moment::After}};

std::string firstText(const json::object& event, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys)
        if (std::string text = textAt(event, key); !text.empty()) return text;
    return {};
}

/// A server's name may hold the separator, so the client's own word on it comes first.
void findServer(HookEvent& read, const json::object& event) {
    if (const json::object& context = objectAt(event, "mcp_context"); !context.empty()) {
        const std::string server = textAt(context, "server_name");
        read.serverTool = fmt::format("{}__{}", server, textAt(context, "tool_name"));
        read.isGatehouses = server == kOwnServer || baseName(textAt(context, "command")) == kOwnServer;
    } else if (constexpr std::string_view kPrefix = "mcp__"; read.tool.starts_with(kPrefix)) {
        read.serverTool = read.tool.substr(kPrefix.size());
        const std::string named = textAt(objectAt(event, "mcp_server"), "name");
        read.isGatehouses =
            (named.empty() ? read.serverTool.substr(0, read.serverTool.find("__")) : named) == kOwnServer;
    }
}

Outcome reportedOutcome(std::string_view name, const json::object& event) {
    const json::object& response = objectAt(event, "tool_response");
    if (flagAt(event, "is_interrupt") || flagAt(response, "interrupted")) return Outcome::Cancelled;
    const bool failed =
        name.ends_with("Failure") || flagAt(response, "isError") || !objectAt(response, "error").empty();
    return failed ? Outcome::Error : Outcome::Ok;
}

json::object answerBefore(HookClient client, HookVerdict verdict, std::string_view reason) {
    const bool denies = verdict == HookVerdict::Deny;
    if (client == HookClient::Cursor)
        return denies
                   ? json::object{{"permission", "deny"}, {"user_message", reason}, {"agent_message", reason}}
                   : json::object{{"permission", "allow"}};
    // Codex and Gemini CLI have no answer that skips their own prompt.
    const bool approves =
        verdict == HookVerdict::Approve && (client == HookClient::Claude || client == HookClient::VsCode);
    if (!denies && !approves) return {};
    if (client == HookClient::Gemini) return {{"decision", "deny"}, {"reason", reason}};
    json::object answer;
    answer["hookSpecificOutput"] = json::object{{"hookEventName", "PreToolUse"},
                                                {"permissionDecision", denies ? "deny" : "allow"},
                                                {"permissionDecisionReason", reason}};
    return answer;
}

json::object objectionAfter(HookClient client, std::string_view reason) {
    if (client == HookClient::Cursor) return {{"additional_context", reason}};
    return {{"decision", client == HookClient::Gemini ? "deny" : "block"}, {"reason", reason}};
}

} // namespace

std::span<const EventName> eventsOf(HookClient client) {
    switch (client) {
    case HookClient::Claude: return kClaudeEvents;
    case HookClient::Codex: return kCodexEvents;
    case HookClient::Gemini: return kGeminiEvents;
    case HookClient::Cursor: return kCursorEvents;
    case HookClient::VsCode: return kVsCodeEvents;
    }
    std::unreachable();
}

Result<json::object> parseHookInput(std::string& text) {
    for (std::size_t at = 0; (at = text.find('\\', at)) != text.npos;)
        at = protocol::mendJsonEscape(text, at);
    const std::string_view view = text;
    constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
    return parseObject(view.substr(view.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0));
}

Result<HookEvent> readHookEvent(HookClient client, json::object event) {
    // Cursor also runs the hooks that it finds in Claude Code's settings.
    if (client == HookClient::Claude && event.contains("cursor_version")) client = HookClient::Cursor;
    HookEvent read{.client = client,
                   .session = firstText(event, {"conversation_id", "session_id", "sessionId"}),
                   .folder = textAt(event, "cwd"),
                   .tool = textAt(event, "tool_name"),
                   .useId = textAt(event, "tool_use_id")};
    const std::string name = firstText(event, {"hook_event_name", "hookEventName"});
    const std::span<const EventName> known = eventsOf(client);
    const auto found = std::ranges::find(known, name, &EventName::name);
    if (found == known.end()) {
        if (!name.empty() && !event.contains("tool_name") && !event.contains("command")) return read;
        return badInput("the input is none of {}'s tool events; check which client the hook's command names",
                        nameOf(client));
    }
    read.moment = found->moment;
    read.name = found->name;
    if (read.session.empty() || read.session.size() > kLongestId || read.useId.size() > kLongestId)
        return badInput("the event needs a session id, and its ids may have {} bytes each", kLongestId);
    if (read.moment == Moment::End) return read;

    if (const auto roots = textsAt(event, "workspace_roots"); read.folder.empty() && !roots.empty())
        read.folder = roots.front();
    if (read.tool.empty() || !read.folder.starts_with('/') || read.folder.contains('\0'))
        return badInput("the event needs a tool_name, and an absolute path as its cwd");
    findServer(read, event);
    read.outcome = reportedOutcome(name, event);
    read.input = std::move(event["tool_input"]);
    for (const std::string_view key : kResponseKeys)
        if (json::value* response = event.if_contains(key); response && read.response.is_null())
            read.response = std::move(*response);
    return read;
}

void replaceResponse(json::object& event, std::string_view sentence) {
    for (const std::string_view key : kResponseKeys)
        if (json::value* response = event.if_contains(key)) *response = sentence;
}

std::string hookAnswer(HookClient client, Moment moment, HookVerdict verdict, std::string_view reason) {
    json::object answer;
    if (moment == Moment::Before) answer = answerBefore(client, verdict, reason);
    if (moment == Moment::After && verdict == HookVerdict::Deny) answer = objectionAfter(client, reason);
    return answer.empty() ? std::string() : protocol::printableJson(std::move(answer)) + '\n';
}

std::string warningAnswer(const HookEvent& event, std::string_view warning) {
    json::object answer;
    if (event.client == HookClient::Cursor)
        answer["additional_context"] = warning;
    else
        answer["hookSpecificOutput"] =
            json::object{{"hookEventName", event.name}, {"additionalContext", warning}};
    return protocol::printableJson(std::move(answer)) + '\n';
}

} // namespace gatehouse::clients
