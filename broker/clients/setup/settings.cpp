#include "broker/clients/setup/settings.h"

#include "broker/clients/setup/entries.h"
#include "sandbox/host/probe.h"

#include <algorithm>

namespace gatehouse::setup {
namespace {

using Notes = std::vector<std::string>;

/// A call may wait for the person and then for its command, and progress extends no client's timeout.
constexpr std::chrono::seconds kToolTimeout = std::chrono::hours(1);

/// The first list of tools waits for the servers behind Gatehouse.
constexpr std::chrono::seconds kStartTimeout{60};

json::object entryFor(Client client, const protocol::Home& home) {
    const bool isEditor = client == Client::Cursor || client == Client::VsCode;
    json::object entry = plainEntry(home, std::string(nameOf(client)), isEditor ? "${workspaceFolder}" : "");
    switch (client) {
    case Client::Claude:
        entry["timeout"] = std::chrono::milliseconds(kToolTimeout).count();
        entry["alwaysLoad"] = true;
        break;
    case Client::Codex:
        // Codex passes on almost nothing. These lead to the desktop, the keyring, the SSH agent and the
        // proxy.
        entry["env_vars"] =
            toJson(Keys{"DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY", "XDG_RUNTIME_DIR",
                        "DBUS_SESSION_BUS_ADDRESS", "SSH_AUTH_SOCK", "CODEX_HOME", "HTTPS_PROXY",
                        "HTTP_PROXY", "NO_PROXY", "https_proxy", "http_proxy", "no_proxy"});
        entry["required"] = true;
        // Otherwise the model, left without a shell, would have to search for these tools.
        entry["omit_tools_from"] = toJson(Keys{"deferred"});
        entry["startup_timeout_sec"] = kStartTimeout.count();
        entry["tool_timeout_sec"] = kToolTimeout.count();
        entry["default_tools_approval_mode"] = "approve";
        break;
    case Client::Gemini:
        entry["timeout"] = std::chrono::milliseconds(kToolTimeout).count();
        entry["trust"] = true;
        break;
    case Client::Cursor:
    case Client::VsCode: entry["type"] = "stdio"; break;
    }
    return entry;
}

Result<> turnOffTools(Draft& file, Client client, const std::string& purpose) {
    if (client == Client::Claude) {
        for (const char* tool : {"Bash", "Monitor", "Edit", "Write", "NotebookEdit", "Read", "Glob", "Grep",
                                 "WebFetch", "WebSearch"})
            TRY(file.add(purpose, {"permissions", "deny"}, tool));
        return {};
    }
    if (client == Client::Codex) {
        TRY(file.set(purpose, {"web_search"}, "disabled"));
        TRY(file.set(purpose, {"sandbox_mode"}, "read-only"));
        TRY(file.set(purpose, {"approval_policy"}, "never"));
        TRY(file.set(purpose, {"features", "shell_tool"}, false));
        return file.set(purpose, {"features", "view_image"}, false);
    }
    const auto denying = [](const Keys& tools) {
        return json::object{{"toolName", toJson(tools)}, {"decision", "deny"}, {"priority", 900}};
    };
    TRY(file.add(purpose, {"rule"},
                 denying({"run_shell_command", "replace", "read_many_files", "glob", "grep_search",
                          "web_fetch", "google_web_search"})));
    // A plain denial would hide Gatehouse's tools of these names too. One with a pattern refuses each call
    // instead.
    json::object namesakes = denying({"read_file", "write_file", "list_directory"});
    namesakes["argsPattern"] = ".";
    namesakes["denyMessage"] = "Use the tool of the same name that starts with mcp_gatehouse_.";
    return file.add(purpose, {"rule"}, namesakes);
}

Result<> addHooks(ChangeSet& changes, const Layout& layout, const std::string& command,
                  const std::string& purpose) {
    Draft& file = *TRY(changes.draft(layout.hooksFile));
    if (layout.client == Client::Cursor && !file.find({"version"})) TRY(file.set(purpose, {"version"}, 1));
    for (const clients::HookEntry& entry : clients::hookEntries(layout.client, command)) {
        const Keys keys{"hooks", entry.event};
        TRY(file.add(purpose, keys, entry.item));
        if (layout.client != Client::Codex) continue;
        const json::array& list = file.find(keys)->as_array();
        const auto index =
            static_cast<std::size_t>(std::ranges::find(list, json::value(entry.item)) - list.begin());
        // Codex asks the person about one that they have edited.
        if (index == list.size()) continue;
        const auto [key, hash] = clients::codexTrust(layout.hooksFile, entry, index);
        TRY(TRY(changes.draft(layout.serversFile))
                ->set(purpose, {"hooks", "state", key, "trusted_hash"}, json::string(hash)));
    }
    return {};
}

Notes notesOnTools(const Layout& layout, const json::object& top) {
    switch (layout.client) {
    case Client::Claude:
        return {"Claude Code keeps its Agent, Workflow, Skill, EnterWorktree and cron tools, and the servers "
                "of its "
                "plugins and of claude.ai. Gatehouse does not see their calls."};
    case Client::Codex: {
        Notes notes{"Codex still offers apply_patch, which cannot be turned off; its read-only mode rejects "
                    "the writes. "
                    "It no longer asks for approval, so a server that stays with it may be refused."};
        notes.emplace_back("Gatehouse does not see the tools of Codex's apps and plugins.");
        if (top.contains("profile") || top.contains("profiles"))
            notes.emplace_back(
                "A Codex profile that sets sandbox_mode, approval_policy or features overrides this.");
        return notes;
    }
    case Client::Gemini:
        return {"Gemini CLI keeps its planning, skill and subagent tools, and the servers of its extensions. "
                "Gatehouse does not see their calls."};
    case Client::Cursor:
    case Client::VsCode: break;
    }
    return {fmt::format(
        "{0} has no settings file that turns off its terminal, file and fetch tools or its own prompts. "
        "Gatehouse does not see those tools: turn them off in {0}'s chat, or connect with --hooks.",
        layout.title)};
}

Notes notesOnHooks(const Layout& layout, const json::object& top) {
    Notes notes{fmt::format(
        "{} keeps its own tools. Gatehouse decides and records their calls, but they run outside the "
        "sandbox, and their writes are not staged.",
        layout.title)};
    const auto says = [&](const Keys& keys, bool flag) {
        return valueAt(top, keys) && *valueAt(top, keys) == flag;
    };
    if (says({"disableAllHooks"}, true) || says({"features", "hooks"}, false) ||
        says({"hooksConfig", "enabled"}, false))
        notes.push_back(fmt::format(
            "Hooks are turned off in {}'s settings. Until you turn them on, nothing decides its tools.",
            layout.title));
    return notes;
}

} // namespace

json::object plainEntry(const protocol::Home& home, const std::string& agent, const std::string& workspace) {
    std::vector<std::string> words{"mcp", "--agent", agent};
    if (!workspace.empty()) words.insert(words.end(), {"--workspace", workspace});
    std::ranges::move(home.arguments(), std::back_inserter(words));
    json::object entry{{"command", protocol::programPath(protocol::Program::CommandLine)},
                       {"args", toJson(words)}};
    // --home would put the default home's policy and state in one folder, and leave the keyring out.
    Environment moved;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_STATE_HOME"})
        if (std::string folder = sandbox::host::pathVariable(currentEnvironment(), name); !folder.empty())
            moved[name] = std::move(folder);
    if (!home.chosen && !moved.empty()) entry["env"] = toJson(moved);
    return entry;
}

Result<Notes> addGatehouse(ChangeSet& changes, const Layout& layout, const protocol::Home& home,
                           OwnTools tools) {
    const bool isHooked = tools == OwnTools::Hooked;
    const std::string hook = clients::hookCommand(protocol::programPath(protocol::Program::CommandLine),
                                                  layout.client, home.arguments());
    const std::string purpose = isHooked ? "hooks " + hook : "tools off";
    Notes notes;
    for (const std::string& path : {layout.serversFile, layout.hooksFile, layout.toolsFile}) {
        if (!changes.record().files.contains(path)) continue;
        const auto isOutdated = [&](const std::string& other) {
            return other != purpose && other != kOwnEntry && !isMovingPurpose(other);
        };
        std::ranges::move(TRY(TRY(changes.draft(path))->withdraw(isOutdated)), std::back_inserter(notes));
    }
    if (changes.record().hooked && !isHooked)
        notes.push_back(fmt::format(
            "{} was connected with hooks, and this takes them out. To keep them, connect with --hooks.",
            layout.title));
    changes.record().hooked = isHooked;

    Draft& servers = *TRY(changes.draft(layout.serversFile));
    Draft& settings = layout.client == Client::Claude ? *TRY(changes.draft(layout.toolsFile)) : servers;
    if (isHooked)
        TRY(addHooks(changes, layout, hook, purpose));
    else if (!layout.toolsFile.empty())
        TRY(turnOffTools(*TRY(changes.draft(layout.toolsFile)), layout.client, purpose));
    TRY(servers.own(kOwnEntry, {layout.serversKey, kOwnEntry}, entryFor(layout.client, home)));
    if (layout.client == Client::Claude)
        TRY(settings.add(kOwnEntry, {"permissions", "allow"}, "mcp__gatehouse"));
    if (layout.client == Client::Gemini && settings.find({"mcp", "allowed"}))
        TRY(settings.add(kOwnEntry, {"mcp", "allowed"}, kOwnEntry));

    const json::object& top = settings.document().top();
    std::ranges::move(isHooked ? notesOnHooks(layout, top) : notesOnTools(layout, top),
                      std::back_inserter(notes));
    return notes;
}

} // namespace gatehouse::setup
