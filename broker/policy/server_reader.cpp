#include "broker/policy/server_reader.h"

#include "broker/policy/keys.h"
#include "broker/policy/remote_reader.h"
#include "broker/policy/settings_reader.h"
#include "broker/protocol/text.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::policy {
namespace {

constexpr std::size_t kMaxServers = 100;
constexpr std::size_t kLongestServerName = 64;

Result<> checkServerName(const Value& server) {
    const std::string& name = server.key;
    if (name.empty() || name.size() > kLongestServerName)
        return server.keyAt.error("a server's name must have from 1 to {} bytes; rename it",
                                  kLongestServerName);
    if (name.find_first_of("*?") != std::string::npos || protocol::printable(name) != name)
        return server.keyAt.error(
            "a server's name cannot have a wildcard or an invisible character; rename it");
    return {};
}

Result<std::string> readWorkingFolder(const Value& value, const std::string& userHome) {
    const std::string path = expandHome(TRY(value.text()), userHome);
    if (path.starts_with('/')) return normalPath(path);
    return value.at.error(R"({} "{}" is relative; start it with / or ~/)", value.key, value.written);
}

Result<std::map<std::string, std::string>> readRealSecrets(const Value& value, const AgentTable& own) {
    const bool namesVariables = value.kind == Value::Kind::Table;
    std::map<std::string, std::string> secrets;
    for (const Value& item : namesVariables ? std::span(value.items) : value.list()) {
        const std::string name = TRY(readStoredSecret(item));
        const std::string& variable = namesVariables ? item.key : name;
        TRY(checkVariableName(variable, item.keyAt));
        const bool holdsPlaceholder = own.secrets && std::ranges::count(*own.secrets, variable) > 0;
        if (holdsPlaceholder || own.setEnv.contains(variable))
            return item.at.error(R"("{}" sets the variable {} too; remove it from one of them)",
                                 holdsPlaceholder ? "secrets" : "set_env", variable);
        secrets[variable] = name;
    }
    return secrets;
}

/// Refuses keys that are at odds with one another, or that mean something else in a client's own config.
Result<> checkShape(const Value& table) {
    const Value* url = table.find("url");
    if (!url && !table.find("command"))
        return table.keyAt.error(R"(this server needs command = ["PROGRAM", …] or url = "https://…")");
    for (const Value& value : table.items) {
        const auto isOneOf = [&](const auto& keys) { return std::ranges::count(keys, value.key) > 0; };
        if (url && isOneOf(names("command", "cwd", "real_secrets")))
            return value.keyAt.error(R"("{}" is not for a server with a "url"; remove one of them)",
                                     value.key);
        if (!url && isOneOf(names("bearer", "headers")))
            return value.keyAt.error(
                R"("{}" is for a server with a "url"; list a program's secrets in "secrets")", value.key);
        if (isOneOf(names("agents", "workspaces")) && value.list().empty())
            return value.at.error(
                R"("{}" is an empty list, so nobody would have the server; fill or remove it)", value.key);
        if (value.key == "env" && value.kind == Value::Kind::Table)
            return value.keyAt.error(
                R"("env" lists variables to pass in; to give them values, write "set_env")");
        if (value.key == "workspace")
            TRY(value.expect(Value::Kind::Flag,
                             R"(true or false; "workspaces" says where the server is offered)"));
    }
    return {};
}

Result<ServerTable> readServer(const Value& table, Author author, PatternReader& patterns) {
    if (table.kind != Value::Kind::Table)
        return table.keyAt.error(R"(put "{}" under [servers.NAME])", table.key);
    TRY(checkServerName(table));
    TRY(checkKeys(table, Section::Server));
    TRY(checkShape(table));

    ServerTable server{.settings = {.name = table.key}, .author = author, .at = table.keyAt};
    server.own = TRY(readSettings(table, {}, patterns));
    ServerSettings& settings = server.settings;
    for (const Value& value : table.items) {
        if (value.key == "command") settings.command = *server.own.command;
        if (value.key == "cwd") settings.cwd = TRY(readWorkingFolder(value, patterns.userHome()));
        if (value.key == "real_secrets") settings.realSecrets = TRY(readRealSecrets(value, server.own));
        if (value.key == "workspace") settings.seesWorkspace = TRY(value.flag());
        if (value.key == "trust_read_only") settings.trustsReadOnly = TRY(value.flag());
        if (value.key == "private") settings.isPrivate = TRY(value.flag());
        if (value.key == "agents") server.agents = TRY(patterns.globs(value, TextKind::Name));
        if (value.key == "workspaces") server.workspaces = TRY(patterns.workspaces(value));
    }
    if (table.find("url")) TRY(readRemote(table, server));
    return server;
}

} // namespace

Result<> checkToolPrefix(const ServerTable& server, const ServerTables& others) {
    const std::string own = asToolName(server.settings.name) + "__";
    for (const auto& [name, other] : others) {
        const std::string prefix = asToolName(name) + "__";
        if (name == server.settings.name || (!own.starts_with(prefix) && !prefix.starts_with(own))) continue;
        return server.at.error(R"(the tools of this server and of {}"{}" would all start with {}; rename it)",
                               other.author == server.author ? "" : "the administrator's ", name,
                               std::min(own, prefix));
    }
    return {};
}

Result<ServerTables> readServers(const Value& servers, Author author, PatternReader& patterns) {
    TRY(servers.expect(Value::Kind::Table, "written as one [servers.NAME] for each server"));
    if (servers.items.size() > kMaxServers)
        return servers.at.error("there are more than {} servers; remove some", kMaxServers);
    ServerTables tables;
    for (const Value& table : servers.items) {
        ServerTable server = TRY(readServer(table, author, patterns));
        TRY(checkToolPrefix(server, tables));
        tables.emplace(table.key, std::move(server));
    }
    return tables;
}

} // namespace gatehouse::policy
