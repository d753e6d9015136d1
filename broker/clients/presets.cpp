#include "broker/clients/presets.h"

#include "broker/protocol/endpoint.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::clients {
namespace {

using protocol::Endpoint;

struct KnownClient {
    policy::Preset preset; ///< Without the model's host.
    std::string modelHost;
    std::string baseUrlVariable;
};

// An update would fail on the read-only installation, after a dialog about the registry. Fetching the plugin
// marketplace unasked costs three dialogs, and a spinner in the title would wipe out our notice there.
KnownClient claude() {
    return {{.name = "claude",
             .hosts = {"claude.ai:443", "claude.com:443", "platform.claude.com:443"},
             .keys = {{"ANTHROPIC_API_KEY", "x-api-key"},
                      {"ANTHROPIC_AUTH_TOKEN", "Authorization"},
                      {"CLAUDE_CODE_OAUTH_TOKEN", "Authorization"}},
             .env = {"ANTHROPIC_MODEL", "ANTHROPIC_DEFAULT_HAIKU_MODEL", "ANTHROPIC_DEFAULT_OPUS_MODEL",
                     "ANTHROPIC_DEFAULT_SONNET_MODEL", "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC"},
             .setEnv = {{"DISABLE_AUTOUPDATER", "1"},
                        {"CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL", "1"},
                        {"CLAUDE_CODE_DISABLE_TERMINAL_TITLE", "1"}}},
            "api.anthropic.com",
            "ANTHROPIC_BASE_URL"};
}

KnownClient codex() {
    return {{.name = "codex",
             .hosts = {"auth.openai.com:443", "chatgpt.com:443"},
             .keys = {{"OPENAI_API_KEY", "Authorization"}, {"CODEX_API_KEY", "Authorization"}}},
            "api.openai.com",
            "OPENAI_BASE_URL"};
}

KnownClient gemini() {
    return {
        {.name = "gemini",
         .hosts = {"cloudcode-pa.googleapis.com:443", "oauth2.googleapis.com:443", "www.googleapis.com:443"},
         .keys = {{"GEMINI_API_KEY", "x-goog-api-key"}, {"GOOGLE_API_KEY", "x-goog-api-key"}},
         .env = {"GEMINI_MODEL", "GEMINI_CLI_TRUST_WORKSPACE", "GOOGLE_CLOUD_PROJECT"},
         // No browser can open from a sandbox, so the login prints its link.
         .setEnv = {{"GEMINI_SANDBOX", "false"}, {"NO_BROWSER", "true"}}},
        "generativelanguage.googleapis.com",
        "GOOGLE_GEMINI_BASE_URL"};
}

std::optional<KnownClient> clientNamed(std::string_view name) {
    for (const auto describe : {claude, codex, gemini})
        if (KnownClient client = describe(); client.preset.name == name) return client;
    return std::nullopt;
}

/// Where a base URL leads from inside a sandbox.
struct BaseUrl {
    std::string scheme;
    Endpoint server;
    std::string path;
    bool isRewritten = false;

    std::string text() const { return scheme + server.text() + path; }
    std::string secretHost() const { return scheme == "http://" ? scheme + server.text() : server.text(); }
};

std::optional<BaseUrl> readBaseUrl(std::string_view url) {
    const bool isPlain = url.starts_with("http://");
    if (!isPlain && !url.starts_with("https://")) return std::nullopt;
    const std::size_t start = url.find("//") + 2;
    const std::size_t end = std::min(url.find_first_of("/?#", start), url.size());
    const std::string_view authority = url.substr(start, end - start);
    // A password in the URL stays outside.
    auto server = Endpoint::parse(authority.substr(authority.rfind('@') + 1),
                                  isPlain ? protocol::kHttpPort : protocol::kHttpsPort);
    if (!server) return std::nullopt;
    const bool isOnDesktop = protocol::isLocalHost(server->host);
    if (isOnDesktop) server->host = protocol::kDesktopHost;
    return BaseUrl{std::string(url.substr(0, start)), std::move(*server), std::string(url.substr(end)),
                   isOnDesktop || authority.contains('@')};
}

void bindKeys(policy::Preset& preset, const std::string& host) {
    for (policy::ModelKey& key : preset.keys)
        key.hosts = {host};
}

} // namespace

std::optional<policy::Preset> presetFor(std::string_view program, const Environment& caller) {
    auto client = clientNamed(baseName(program));
    if (!client) return std::nullopt;
    policy::Preset preset = std::move(client->preset);
    preset.hosts.push_back(Endpoint{client->modelHost, protocol::kHttpsPort}.text());
    preset.env.push_back(client->baseUrlVariable);

    // A gateway's key is not for the maker's host, so a key goes to one or the other.
    const auto given = caller.find(client->baseUrlVariable);
    if (given == caller.end() || given->second.empty()) {
        bindKeys(preset, preset.hosts.back());
    } else if (const auto url = readBaseUrl(given->second)) {
        preset.hosts.push_back(url->server.text());
        bindKeys(preset, url->secretHost());
        if (url->isRewritten) preset.setEnv[client->baseUrlVariable] = url->text();
    }
    return preset;
}

} // namespace gatehouse::clients
