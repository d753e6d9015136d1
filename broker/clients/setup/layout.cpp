#include "broker/clients/setup/layout.h"

#include "broker/protocol/home.h"
#include "sandbox/host/probe.h"
#include "sandbox/os/paths.h"

#include <sys/stat.h>

namespace gatehouse::setup {
namespace {

namespace host = sandbox::host;

std::string movedBy(const std::string& variable, const std::string& usual) {
    const std::string moved =
        expandHome(host::variable(currentEnvironment(), variable), protocol::userHome());
    return moved.starts_with('/') ? normalPath(moved) : usual;
}

std::string vsCodeFolder(const std::string& home) {
    if (const std::string portable = movedBy("VSCODE_PORTABLE", ""); !portable.empty())
        return portable + "/user-data/User";
    const std::string config = movedBy("XDG_CONFIG_HOME", home + "/.config");
    for (const char* edition : {"Code", "Code - Insiders", "Code - OSS", "VSCodium"})
        if (std::string folder = fmt::format("{}/{}/User", config, edition); host::exists(folder))
            return folder;
    return config + "/Code/User";
}

} // namespace

Layout Layout::of(Client client) {
    const std::string home = protocol::userHome();
    Layout layout{.client = client, .program = std::string(nameOf(client))};
    std::string& folder = layout.folder;
    switch (client) {
    case Client::Claude:
        layout.title = "Claude Code";
        folder = movedBy("CLAUDE_CONFIG_DIR", home + "/.claude");
        layout.serversFile = movedBy("CLAUDE_CONFIG_DIR", home) + "/.claude.json";
        layout.hooksFile = layout.toolsFile = folder + "/settings.json";
        layout.projectFile = ".mcp.json";
        break;
    case Client::Codex:
        layout.title = "Codex";
        folder = movedBy("CODEX_HOME", home + "/.codex");
        layout.serversFile = layout.toolsFile = folder + "/config.toml";
        layout.serversKey = "mcp_servers";
        layout.hooksFile = folder + "/hooks.json";
        layout.projectFile = ".codex/config.toml";
        break;
    case Client::Gemini:
        layout.title = "Gemini CLI";
        folder = movedBy("GEMINI_CLI_HOME", home) + "/.gemini";
        layout.serversFile = layout.hooksFile = folder + "/settings.json";
        layout.toolsFile = folder + "/policies/gatehouse.toml";
        layout.projectFile = ".gemini/settings.json";
        break;
    case Client::Cursor:
        layout.title = "Cursor";
        folder = home + "/.cursor";
        layout.serversFile = folder + "/mcp.json";
        layout.hooksFile = folder + "/hooks.json";
        layout.projectFile = ".cursor/mcp.json";
        break;
    case Client::VsCode:
        layout.title = "VS Code";
        layout.program = "code";
        folder = vsCodeFolder(home);
        layout.serversFile = folder + "/mcp.json";
        layout.serversKey = "servers";
        layout.hooksFile = movedBy("COPILOT_HOME", home + "/.copilot") + "/hooks/gatehouse.json";
        layout.projectFile = ".vscode/mcp.json";
        break;
    }
    return layout;
}

bool Layout::isFound() const {
    return host::exists(folder) || host::exists(serversFile) ||
           !findProgram(program, host::variable(currentEnvironment(), "PATH")).empty();
}

Syntax syntaxOf(std::string_view path) {
    return path.ends_with(".toml") ? Syntax::Toml : Syntax::Json;
}

std::string findProgram(const std::string& name, std::string_view searchPath) {
    for (const std::string_view entry : host::split(searchPath, ':')) {
        std::string path = joinPath(entry, name);
        const auto trail = entry.starts_with('/') ? host::follow(path) : std::nullopt;
        if (trail && S_ISREG(trail->mode) && ::access(path.c_str(), X_OK) == 0) return path;
    }
    return {};
}

} // namespace gatehouse::setup
