#include "broker/clients/hook_settings.h"

#include "broker/clients/hook_events.h"
#include "broker/protocol/text.h"

namespace gatehouse::clients {
namespace {

/// Only status 2, with something on stderr, blocks a call in every client.
constexpr std::string_view kOrElseBlock =
    " || { echo 'Denied: the Gatehouse hook gave no approval.' >&2; exit 2; }";

/// Codex warns of any more, since it holds up its exit.
constexpr std::chrono::seconds kEndTimeout{3};

json::object itemFor(HookClient client, Moment moment, const std::string& command) {
    const std::chrono::seconds timeout = moment == Moment::End ? kEndTimeout : kHookTimeout;
    json::object hook{{"type", "command"}, {"command", command}, {"timeout", timeout.count()}};
    if (client == HookClient::Gemini) hook["timeout"] = std::chrono::milliseconds(timeout).count();
    if (client == HookClient::Cursor && moment == Moment::Before) hook["failClosed"] = true;
    if (client == HookClient::Cursor || client == HookClient::VsCode) return hook;

    json::object group;
    if (moment != Moment::End) group["matcher"] = ".*";
    group["hooks"].emplace_array().push_back(std::move(hook));
    return group;
}

} // namespace

std::string hookCommand(const std::string& program, HookClient client,
                        const std::vector<std::string>& options) {
    std::vector<std::string> words{program, "hook", std::string(nameOf(client))};
    words.insert(words.end(), options.begin(), options.end());
    return protocol::shellLine(words).append(kOrElseBlock);
}

std::vector<HookEntry> hookEntries(HookClient client, const std::string& command) {
    std::vector<HookEntry> entries;
    for (const auto& [name, moment] : eventsOf(client))
        entries.push_back({std::string(name), itemFor(client, moment, command)});
    return entries;
}

json::object hookSettings(HookClient client, const std::string& command) {
    json::object settings;
    if (client == HookClient::Cursor) settings["version"] = 1;
    json::object& hooks = settings["hooks"].emplace_object();
    for (HookEntry& entry : hookEntries(client, command))
        hooks[entry.event].emplace_array().push_back(std::move(entry.item));
    return settings;
}

} // namespace gatehouse::clients
