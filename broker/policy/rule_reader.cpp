#include "broker/policy/rule_reader.h"

#include "broker/policy/keys.h"

#include <set>

namespace gatehouse::policy {
namespace {

Result<std::string> readId(const Value& table, Author author) {
    const Value* id = table.find("id");
    if (!id) return fmt::format("{}.line-{}", author == Author::Admin ? "admin" : "user", table.at.line);
    std::string name = TRY(id->text());
    if (name.empty() || name.starts_with("default.") || name.starts_with("builtin."))
        return id->at.error(
            R"(an id cannot be empty, or start with "default." or "builtin."; choose another)");
    return name;
}

Result<> checkNotEmpty(const Value& value) {
    if (!value.list().empty()) return {};
    return value.at.error(R"("{}" is an empty list, so the rule would never apply; fill or remove it)",
                          value.key);
}

Result<Hours> readHours(const Value& list) {
    Hours hours;
    for (const Value& item : list.list()) {
        const std::string text = TRY(item.text());
        TRY(item.blame(hours.add(text)));
    }
    return hours;
}

Result<Time> readMoment(const Value& value) {
    if (value.kind != Value::Kind::Moment) TRY(value.expect(Value::Kind::Text, "a date, such as 2026-03-01"));
    auto time = parseTime(value.written);
    if (!time) return value.at.error("{}", time.error().message);
    return time;
}

/// `outer` are the keys that lead to `table`.
Result<> readArguments(const Value& table, const std::vector<std::string>& outer, Rule& rule,
                       PatternReader& patterns) {
    TRY(table.expect(Value::Kind::Table, R"(a table, such as { channel = "general" })"));
    if (table.items.empty()) return table.at.error(R"("{}" is an empty table; fill or remove it)", table.key);
    for (const Value& item : table.items) {
        std::vector<std::string> keys = outer;
        keys.push_back(item.key);
        if (item.kind == Value::Kind::Table) {
            TRY(readArguments(item, keys, rule, patterns));
            continue;
        }
        TRY(checkNotEmpty(item));
        std::vector<ValuePattern> values = TRY(patterns.values(item, rule.decision));
        rule.arguments.push_back({std::move(keys), std::move(values)});
    }
    return {};
}

/// Everything but its capability and targets.
Result<Rule> readConditions(const Value& table, Author author, PatternReader& patterns) {
    Rule rule{.id = TRY(readId(table, author)), .author = author};
    for (const Value& value : table.items) {
        TRY(checkNotEmpty(value));
        if (value.key == "decision") rule.decision = TRY(value.choice<Decision>());
        if (value.key == "reason") rule.reason = TRY(value.text());
        if (value.key == "inspect") rule.inspects = TRY(value.flag());
        if (value.key == "agent") rule.agents = TRY(patterns.globs(value, TextKind::Name));
        if (value.key == "workspace") rule.workspaces = TRY(patterns.workspaces(value));
        if (value.key == "server") rule.servers = TRY(patterns.globs(value, TextKind::Name));
        if (value.key == "hours") rule.hours = TRY(readHours(value));
        if (value.key == "expires") rule.expires = TRY(readMoment(value));
    }
    // How they match depends on the decision, which may stand after them.
    if (const Value* arguments = table.find("arguments")) TRY(readArguments(*arguments, {}, rule, patterns));
    return rule;
}

/// A condition that could never hold would leave a deny without effect.
Result<> checkConditionsSuit(const Value& table, Capability capability, Decision decision) {
    if (const Value* arguments = table.find("arguments"); arguments && capability != Capability::ToolCall)
        return arguments->keyAt.error(R"("arguments" is for tool.call; give {} a rule of its own)",
                                      nameOf(capability));
    const Value* server = table.find("server");
    if (server && targetIsPath(capability) && decision == Decision::Ask)
        return table.find("decision")->at.error(R"(a server cannot ask for a file; write "allow" or "deny")");
    if (!server || targetIsPath(capability) || capability == Capability::NetConnect ||
        capability == Capability::SecretUse)
        return {};
    if (capability == Capability::ToolCall)
        return server->keyAt.error(
            R"("server" is for what a server does itself; for its tools, write match = "NAME__*")");
    return server->keyAt.error(
        R"("server" is for fs.read, fs.write, net.connect and secret.use; give {} a rule of its own)",
        nameOf(capability));
}

TextKind textKindOf(Capability capability) {
    if (targetIsCommand(capability)) return TextKind::Command;
    if (capability == Capability::NetConnect) return TextKind::Host;
    if (capability == Capability::ToolCall) return TextKind::Call;
    return capability == Capability::NetListen ? TextKind::Port : TextKind::Name;
}

Result<> readTargets(const Value& table, Rule& rule, PatternReader& patterns) {
    const Value anything{.kind = Value::Kind::Text, .key = "match", .at = table.at, .written = "*"};
    const Value* written = table.find("match");
    const Value& match = written ? *written : anything;
    if (targetIsPath(rule.capability)) {
        if (!written && rule.decision == Decision::Allow)
            return table.at.error(R"(this rule would allow every file; say which, as in match = "~/notes")");
        rule.paths = TRY(patterns.paths(match));
    } else if (rule.capability == Capability::ChangesApply) {
        rule.paths = TRY(patterns.workspaces(match));
    } else {
        rule.texts = TRY(patterns.globs(match, textKindOf(rule.capability)));
    }
    return {};
}

} // namespace

Result<std::vector<Rule>> readRules(const Value& list, Author author, PatternReader& patterns) {
    if (list.kind != Value::Kind::List) return list.keyAt.error("start each rule with [[rules]]");
    std::vector<Rule> rules;
    std::set<std::string> ids;
    for (const Value& table : list.items) {
        TRY(checkKeys(table, Section::Rule));
        const Rule shared = TRY(readConditions(table, author, patterns));
        const Value* capabilities = table.find("capability");
        if (!capabilities)
            return table.at.error(R"(this rule needs a capability, as in capability = "fs.read")");
        if (!table.find("decision"))
            return table.at.error(R"(this rule needs a decision; add decision = "allow", "ask" or "deny")");
        if (const Value* id = table.find("id"); id && !ids.insert(shared.id).second)
            return id->at.error(R"(an earlier rule has the id "{}"; give each its own)", shared.id);

        std::set<Capability> named;
        for (const Value& name : capabilities->list())
            named.insert(TRY(name.choice<Capability>()));
        if (shared.inspects && !named.contains(Capability::NetConnect))
            return table.find("inspect")->keyAt.error(R"("inspect" is for net.connect rules; remove it)");
        for (const Capability capability : named) {
            TRY(checkConditionsSuit(table, capability, shared.decision));
            Rule& rule = rules.emplace_back(shared);
            rule.capability = capability;
            rule.inspects = shared.inspects && capability == Capability::NetConnect;
            TRY(readTargets(table, rule, patterns));
        }
    }
    return rules;
}

} // namespace gatehouse::policy
