#include "broker/clients/presets.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::clients {
namespace {

bool hasAnyFlag(const std::vector<std::string>& words, const auto& flags) {
    return std::any_of(words.begin() + 1, std::ranges::find(words, "--"), [&](const std::string& word) {
        return std::ranges::count(flags, std::string_view(word).substr(0, word.find('='))) > 0;
    });
}

/// Codex reads a setting and no longer the variable, though its keys are bound to the variable's host.
std::optional<std::string> codexBaseUrl(const std::vector<std::string>& words, const Environment& caller) {
    const auto setsIt = [](const std::string& word) { return word.contains("openai_base_url="); };
    if (std::ranges::any_of(words, setsIt)) return std::nullopt;
    Environment inside = presetFor("codex", caller)->setEnv;
    inside.insert(caller.begin(), caller.end());
    const std::string& url = inside["OPENAI_BASE_URL"];
    return url.empty() ? std::nullopt : std::optional(url);
}

/// Codex's own sandbox needs namespaces, which ours does not give, and its shared server would outlive it.
std::vector<std::string> codexFlags(const std::vector<std::string>& words, const Environment& caller) {
    std::vector<std::string> flags;
    if (!hasAnyFlag(words, names("--no-daemon", "--remote"))) flags.emplace_back("--no-daemon");
    if (!hasAnyFlag(words, names("-s", "--sandbox", "--approve-for-me", "--yolo",
                                 "--dangerously-bypass-approvals-and-sandbox")))
        flags.emplace_back("--sandbox=danger-full-access");
    if (const auto url = codexBaseUrl(words, caller)) flags.push_back("--config=openai_base_url=" + *url);
    return flags;
}

} // namespace

std::vector<std::string> withPresetFlags(std::vector<std::string> words, const Environment& caller) {
    if (words.empty() || baseName(words.front()) != "codex") return words;
    const std::vector<std::string> flags = codexFlags(words, caller);
    words.insert(words.begin() + 1, flags.begin(), flags.end());
    return words;
}

} // namespace gatehouse::clients
