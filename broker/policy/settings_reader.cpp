#include "broker/policy/settings_reader.h"

#include "broker/policy/limits_reader.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::policy {
namespace {

Result<std::vector<std::string>> readVariableNames(const Value& list) {
    std::vector<std::string> variables;
    for (const Value& item : list.list()) {
        variables.push_back(TRY(item.text()));
        TRY(checkVariableName(variables.back(), item.at));
    }
    return variables;
}

Result<std::vector<std::string>> readSecretNames(const Value& list) {
    std::vector<std::string> secrets;
    for (const Value& item : list.list()) {
        std::string name = TRY(item.text());
        // Someone may have put the value here, so the error does not repeat it.
        if (!isSecretName(name) && name != "ssh-agent")
            return item.at.error(R"(name a secret as its variable, as in "API_TOKEN", or write "ssh-agent"; )"
                                 "`gatehouse secret set` takes its value");
        if (std::ranges::count(secrets, name) == 0) secrets.push_back(std::move(name));
    }
    return secrets;
}

Result<> readVariables(const Value& table, Environment& variables) {
    TRY(table.expect(Value::Kind::Table, R"(a table, such as { CI = "1" })"));
    for (const Value& item : table.items) {
        TRY(checkVariableName(item.key, item.keyAt));
        variables[item.key] = TRY(item.text());
    }
    return {};
}

Result<std::vector<std::string>> readCommand(const Value& list, const std::string& userHome) {
    std::vector<std::string> words;
    for (const Value& item : list.list())
        words.push_back(expandHome(TRY(item.text()), userHome));
    if (words.empty() || words.front().empty())
        return list.at.error(R"("command" must start with a program, as in ["tracker-mcp", "--stdio"])");
    // A path may have a space in it.
    const std::string& program = words.front();
    if (program.find(' ') < program.find('/'))
        return list.at.error(
            R"(no shell reads "command", so give each word a text of its own, as in ["tracker-mcp", "--stdio"])");
    return words;
}

/// Without quotes, TOML reads `net.connect = "deny"` as a table in a table; `group` is then "net.".
Result<> readOtherwise(const Value& table, const std::string& group, std::map<Capability, Decision>& into) {
    TRY(table.expect(Value::Kind::Table, R"(a table, such as { "net.connect" = "deny" })"));
    for (const Value& item : table.items) {
        const std::string name = group + item.key;
        if (const auto capability = fromName<Capability>(name))
            into[*capability] = TRY(item.choice<Decision>());
        else if (group.empty() && item.kind == Value::Kind::Table && !item.items.empty())
            TRY(readOtherwise(item, name + ".", into));
        else
            return item.keyAt.error(R"(unknown capability "{}"; {})", name,
                                    suggestion(name, namesOf(Capability{})));
    }
    return {};
}

} // namespace

Result<Duration> readDuration(const Value& value) {
    TRY(value.expect(Value::Kind::Text, R"(a number and a unit in quotes, such as "30s" or "10m")"));
    auto duration = parseDuration(TRY(value.text()));
    if (!duration) return value.at.error("{}", duration.error().message);
    return duration;
}

Result<> checkVariableName(const std::string& name, Position at) {
    if (!name.empty() && name.find_first_of(std::string_view("=*?$, \t\n\0", 9)) == std::string::npos)
        return {};
    return at.error(R"("{}" is not the name of a variable; write each in full, as in "NODE_ENV")", name);
}

bool isSecretName(std::string_view name) {
    constexpr std::string_view kDigits = "0123456789";
    const auto isInName = [&](char c) {
        return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || c == '_' || kDigits.contains(c);
    };
    return !name.empty() && !kDigits.contains(name.front()) && std::ranges::all_of(name, isInName);
}

Result<std::string> readStoredSecret(const Value& value) {
    std::string name = TRY(value.text());
    if (isSecretName(name)) return name;
    return value.at.error(R"(name a secret, as in "API_TOKEN"; `gatehouse secret set` takes its value)");
}

Result<AgentTable> readSettings(const Value& written, AgentTable table, PatternReader& patterns) {
    for (const Value& value : written.items) {
        if (value.key == "isolation") table.isolation = TRY(value.choice<Isolation>());
        if (value.key == "require_token") table.requiresToken = TRY(value.flag());
        if (value.key == "command") table.command = TRY(readCommand(value, patterns.userHome()));
        if (value.key == "trace") table.trace = TRY(value.flag());
        if (value.key == "writes") table.writes = TRY(value.choice<Writes>());
        if (value.key == "home") table.home = TRY(value.choice<HomeSharing>());
        if (value.key == "read") table.read = TRY(patterns.folders(value));
        if (value.key == "env") table.env = TRY(readVariableNames(value));
        if (value.key == "set_env") TRY(readVariables(value, table.setEnv));
        if (value.key == "limits") TRY(readLimits(value, table));
        if (value.key == "tools") table.tools = TRY(patterns.globs(value, TextKind::Tool));
        if (value.key == "secrets") table.secrets = TRY(readSecretNames(value));
        if (value.key == "outside") table.outside = TRY(value.flag());
        if (value.key == "otherwise") TRY(readOtherwise(value, "", table.otherwise));
    }
    return table;
}

} // namespace gatehouse::policy
