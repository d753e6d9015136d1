#include "broker/policy/outline.h"

#include "broker/policy/document.h"
#include "broker/policy/value.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::policy {
namespace {

std::span<const Value> itemsUnder(const Value& table, std::string_view key) {
    const Value* found = table.find(key);
    return found ? std::span<const Value>(found->items) : std::span<const Value>();
}

std::vector<std::string> textsUnder(const Value& table, std::string_view key) {
    std::vector<std::string> texts;
    if (const Value* found = table.find(key))
        std::ranges::transform(found->list(), std::back_inserter(texts), &Value::written);
    return texts;
}

/// On one line, much as TOML has it.
std::string inOneLine(const Value& value) {
    if (value.kind == Value::Kind::Text) return fmt::format(R"("{}")", value.written);
    const bool isTable = value.kind == Value::Kind::Table;
    if (!isTable && value.kind != Value::Kind::List) return value.written;
    std::string items;
    for (const Value& item : value.items) {
        if (!items.empty()) items += ", ";
        if (isTable) items.append(item.key).append(" = ");
        items += inOneLine(item);
    }
    return isTable ? fmt::format("{{ {} }}", items) : fmt::format("[{}]", items);
}

/// `read` starts with the rules that came of this table, one for each capability.
WrittenRule outlineRule(const Value& table, std::span<const Rule> read) {
    const Rule& first = read.front();
    const Value* arguments = table.find("arguments");
    WrittenRule rule{.origin = {first.author, table.at.line},
                     .id = first.id,
                     .decision = first.decision,
                     .match = textsUnder(table, "match"),
                     .agents = textsUnder(table, "agent"),
                     .workspaces = textsUnder(table, "workspace"),
                     .servers = textsUnder(table, "server"),
                     .hours = textsUnder(table, "hours"),
                     .arguments = arguments ? inOneLine(*arguments) : "",
                     .expires = first.expires,
                     .reason = first.reason};
    const std::vector<std::string> named = textsUnder(table, "capability");
    const auto own = read.first(std::set<std::string>(named.begin(), named.end()).size());
    std::ranges::transform(own, std::back_inserter(rule.capabilities), &Rule::capability);
    rule.inspects = std::ranges::any_of(own, &Rule::inspects);
    return rule;
}

void outlineSettings(const Value& table, const std::string& agent, Author author, Outline& outline) {
    constexpr auto kDeciding = names("writes", "read", "tools", "secrets", "outside", "otherwise");
    for (const Value& value : table.items)
        if (std::ranges::count(kDeciding, value.key) > 0)
            outline.settings.push_back({{author, value.keyAt.line}, agent, value.key, inOneLine(value)});
}

WrittenServer outlineServer(const Value& table, const ServerTable& read) {
    WrittenServer server{.origin = {read.author, read.at.line},
                         .name = table.key,
                         .command = textsUnder(table, "command"),
                         .host = read.host,
                         .agents = textsUnder(table, "agents"),
                         .workspaces = textsUnder(table, "workspaces"),
                         .read = textsUnder(table, "read"),
                         .secrets = read.own.secrets.value_or(std::vector<std::string>()),
                         .seesWorkspace = read.settings.seesWorkspace,
                         .trustsReadOnly = read.settings.trustsReadOnly};
    std::ranges::copy(read.settings.realSecrets | std::views::values, std::back_inserter(server.realSecrets));
    return server;
}

Result<> outlineFile(const std::string& text, Author author, Outline& outline) {
    const Document document = TRY(parseDocument(text, author, protocol::userHome()));
    const Value top = TRY(parseToml(text));
    std::span<const Rule> rest = document.rules;
    for (const Value& table : itemsUnder(top, "rules"))
        rest = rest.subspan(outline.rules.emplace_back(outlineRule(table, rest)).capabilities.size());

    if (const Value* defaults = top.find("defaults")) outlineSettings(*defaults, {}, author, outline);
    for (const Value& table : itemsUnder(top, "agents"))
        outlineSettings(table, table.key, author, outline);
    for (const Value& table : itemsUnder(top, "servers"))
        if (std::ranges::count(outline.servers, table.key, &WrittenServer::name) == 0)
            outline.servers.push_back(outlineServer(table, document.servers.at(table.key)));
    return {};
}

} // namespace

Result<Outline> outlineOf(const Sources& sources) {
    Outline outline;
    if (sources.admin) TRY(outlineFile(*sources.admin, Author::Admin, outline));
    if (sources.user) TRY(outlineFile(*sources.user, Author::User, outline));
    return outline;
}

} // namespace gatehouse::policy
