#include "broker/clients/wrapped_hooks.h"

#include "broker/clients/hook_settings.h"

namespace gatehouse::clients {

WrappedHooks wrappedHooks(std::string_view preset, const std::string& program) {
    const auto client = fromName<HookClient>(preset);
    if (!client) return {};
    const std::string settings = json::serialize(hookSettings(*client, hookCommand(program, *client)));
    WrappedHooks hooks;
    if (client == HookClient::Claude) hooks.system["/etc/claude-code/managed-settings.json"] = settings;
    if (client == HookClient::Codex) {
        hooks.system["/etc/codex/hooks.json"] = settings;
        hooks.system["/etc/codex/requirements.toml"] = "[features]\nhooks = true\n";
    }
    // Its system settings must belong to root, and in a user namespace nothing does.
    if (client == HookClient::Gemini) {
        hooks.homeFolder = ".gemini/extensions/gatehouse-hooks";
        hooks.inHomeFolder["gemini-extension.json"] = R"({"name": "gatehouse-hooks", "version": "1.0.0"})";
        hooks.inHomeFolder["hooks/hooks.json"] = settings;
    }
    return hooks;
}

} // namespace gatehouse::clients
