#include "broker/policy/keys.h"

#include "broker/protocol/text.h"

#include <algorithm>

namespace gatehouse::policy {
namespace {

std::vector<std::string_view> keysOf(Section section) {
    switch (section) {
    case Section::Top:
        return {"version", "consent", "defaults", "agents", "rules", "servers", "network", "audit", "guard"};
    case Section::Consent: return {"timeout", "cli"};
    case Section::Agent:
        return {"isolation", "writes",    "home",    "read",    "env",     "set_env", "limits",
                "tools",     "otherwise", "secrets", "command", "outside", "trace",   "require_token"};
    case Section::Limits: return {"timeout", "processes", "memory", "cpu", "disk", "io", "calls", "egress"};
    case Section::Rule:
        return {"id",      "agent",     "capability", "match",   "decision",  "hours",
                "expires", "workspace", "reason",     "inspect", "arguments", "server"};
    case Section::Network: return {"hosts", "ca_files", "proxy", "no_proxy"};
    case Section::Audit: return {"keep_payloads", "watch", "forward"};
    case Section::Guard: return {"model"};
    case Section::Model: return {"url", "name", "bearer", "timeout"};
    case Section::Server:
        return {"command", "url",       "cwd",     "bearer",          "headers", "read",
                "env",     "set_env",   "secrets", "real_secrets",    "home",    "isolation",
                "limits",  "workspace", "private", "trust_read_only", "agents",  "workspaces"};
    }
    std::unreachable();
}

bool hasKey(Section section, std::string_view key) {
    return std::ranges::count(keysOf(section), key) > 0;
}

std::string fixForKey(std::string_view key, Section section) {
    constexpr std::pair<Section, std::string_view> kPlaces[] = {
        {Section::Top, "at the top of the file, before any [table]"},
        {Section::Agent, "under [defaults] or [agents.NAME]"},
        {Section::Rule, "under [[rules]]"},
        {Section::Consent, "under [consent]"},
        {Section::Network, "under [network]"},
        {Section::Audit, "under [audit]"},
        {Section::Guard, "under [guard]"},
        {Section::Limits, "in limits = { … }"},
        {Section::Server, "under [servers.NAME]"},
    };
    if (hasKey(section, "limits") && hasKey(Section::Limits, key)) return "it belongs in limits = { … }";
    if (section == Section::Server && key == "args")
        return R"(put the arguments in "command", after the program)";
    if (section == Section::Top && (key == "mcpServers" || key == "mcp_servers"))
        return "here each is a [servers.NAME], which `gatehouse connect` writes for you";
    std::string nearest = suggestion(key, keysOf(section));
    if (nearest.ends_with('?')) return nearest;
    for (const auto& [other, place] : kPlaces)
        if (hasKey(other, key)) return fmt::format("it belongs {}", place);
    return nearest;
}

} // namespace

Result<> checkKeys(const Value& table, Section section) {
    TRY(table.expect(Value::Kind::Table, "a table of keys and values"));
    for (const Value& value : table.items) {
        if (!hasKey(section, value.key))
            return value.keyAt.error(R"(unknown key "{}"; {})", protocol::cutAtCharacter(value.key, 64),
                                     fixForKey(value.key, section));
    }
    return {};
}

} // namespace gatehouse::policy
