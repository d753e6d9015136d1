#pragma once

#include "sandbox/os/json.h"

#include <chrono>

// What a client's settings need, so that it runs `gatehouse hook` around each of its tools.
namespace gatehouse::clients {

enum class HookClient { Claude, Codex, Gemini, Cursor, VsCode };
constexpr auto namesOf(HookClient) {
    return names("claude", "codex", "gemini", "cursor", "vscode");
}

/// How long the settings let a hook run. A client runs the tool if its hook takes longer.
constexpr std::chrono::seconds kHookTimeout{600};

/// The shell line for the settings. It blocks the call even if `program` is missing or crashes.
/// `options` are further words for `gatehouse hook`, such as Home::arguments().
std::string hookCommand(const std::string& program, HookClient client,
                        const std::vector<std::string>& options = {});

/// One item to append to the list `hooks.EVENT`, in:
///
///     claude   ~/.claude/settings.json
///     codex    ~/.codex/hooks.json, and each needs its codexTrust()
///     gemini   ~/.gemini/settings.json
///     cursor   ~/.cursor/hooks.json, which also needs "version": 1
///     vscode   a JSON file in ~/.copilot/hooks or in a project's .github/hooks
struct HookEntry {
    std::string event;
    json::object item;
};
std::vector<HookEntry> hookEntries(HookClient client, const std::string& command);

/// A whole settings file that holds nothing but those entries.
json::object hookSettings(HookClient client, const std::string& command);

/// Codex skips a hook unless its config.toml has `trusted_hash = "HASH"` under [hooks.state."KEY"].
struct CodexTrust {
    std::string key;
    std::string hash;
};

/// For an entry that is at `index` in its event's list, in the file at the absolute path `hooksFile`.
/// It is in a target of its own, gatehouse::codex_trust, since it needs SHA-256.
CodexTrust codexTrust(const std::string& hooksFile, const HookEntry& entry, std::size_t index);

} // namespace gatehouse::clients
