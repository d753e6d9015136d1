#include "broker/audit/hash.h"
#include "broker/clients/hook_settings.h"

namespace gatehouse::clients {
namespace {

std::string inSnakeCase(std::string_view name) {
    std::string written;
    for (const char letter : name) {
        const bool isCapital = letter >= 'A' && letter <= 'Z';
        if (isCapital && !written.empty()) written += '_';
        written += isCapital ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return written;
}

} // namespace

/// Codex hashes the entry as compact JSON, with its defaults filled in and its keys sorted.
CodexTrust codexTrust(const std::string& hooksFile, const HookEntry& entry, std::size_t index) {
    const std::string event = inSnakeCase(entry.event);
    const json::object& hook = entry.item.at("hooks").at(0).as_object();
    json::object normal{{"event_name", event}};
    normal["hooks"].emplace_array().push_back(json::object{{"async", false},
                                                           {"command", hook.at("command")},
                                                           {"timeout", hook.at("timeout")},
                                                           {"type", "command"}});
    if (const json::value* matcher = entry.item.if_contains("matcher")) normal["matcher"] = *matcher;
    return {fmt::format("{}:{}:{}:0", hooksFile, event, index),
            "sha256:" + audit::toHex(audit::bytesOf(audit::sha256({json::serialize(normal)})))};
}

} // namespace gatehouse::clients
