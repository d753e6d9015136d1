#pragma once

#include "broker/clients/hook_settings.h"
#include "broker/protocol/vocabulary.h"

#include <span>

// What each client tells its hook, and what it takes for an answer.
namespace gatehouse::clients {

enum class Moment {
    Before, ///< A tool is about to run.
    After,  ///< It has run.
    End,    ///< The conversation is over.
    Other
};

struct EventName {
    std::string_view name;
    Moment moment = Moment::Other;
};

/// Those that Gatehouse listens to.
std::span<const EventName> eventsOf(HookClient client);

/// One event, in the same terms for every client.
struct HookEvent {
    HookClient client = HookClient::Claude;
    Moment moment = Moment::Other;
    std::string_view name; ///< One of eventsOf().
    std::string session;   ///< The client's id for its conversation.
    std::string folder;    ///< Where relative paths start.
    std::string tool;
    json::value input;
    std::string useId;         ///< Shared by the events before and after one call. Gemini CLI has none.
    std::string serverTool;    ///< SERVER__TOOL, if the tool is an MCP server's.
    bool isGatehouses = false; ///< That server is `gatehouse mcp`, which decides and records its own calls.
    Outcome outcome = Outcome::Ok;
    json::value response;
};

/// JSON as a JavaScript program writes it, where text that was cut may end in half a character. That half
/// is mended in `text`.
Result<json::object> parseHookInput(std::string& text);

Result<HookEvent> readHookEvent(HookClient client, json::object event);

/// Takes a tool's response out of an event, and leaves a sentence in its place.
void replaceResponse(json::object& event, std::string_view sentence);

/// What the broker says to an event.
enum class HookVerdict {
    Pass,    ///< It may go on, as far as the client's own permissions let it.
    Approve, ///< The person said yes, by an answer or a rule, so the client need not ask again.
    Deny
};
constexpr auto namesOf(HookVerdict) {
    return names("pass", "approve", "deny");
}

/// What the hook prints. It may be nothing.
std::string hookAnswer(HookClient client, Moment moment, HookVerdict verdict, std::string_view reason);

/// What it prints after a tool, so that the model gets a warning beside the output.
std::string warningAnswer(const HookEvent& event, std::string_view warning);

} // namespace gatehouse::clients
