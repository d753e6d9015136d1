#include "broker/clients/setup/document.h"

#include "broker/clients/setup/brackets.h"
#include "broker/clients/setup/reading.h"
#include "broker/clients/setup/toml_lines.h"

namespace gatehouse::setup {
namespace {

/// Runs one edit with the editor for that syntax.
template <typename Edit>
std::string edited(const std::string& text, Syntax syntax, const Edit& edit) {
    if (syntax == Syntax::Toml) return edit(TomlLines(text));
    if (const auto top = scanJson(text)) return edit(Brackets(text, syntax, *top));
    const std::string_view lineBreak = lineBreakOf(text);
    const bool isLineStart = lineStartAt(text, text.size()) == text.size();
    return edited(fmt::format("{}{}{{}}{}", text, isLineStart ? "" : lineBreak, lineBreak), syntax, edit);
}

std::string withoutValue(std::string text, Syntax syntax, const Keys& keys) {
    while (true) {
        std::string shorter =
            edited(text, syntax, [&](const auto& editor) { return editor.eraseOnce(keys); });
        if (shorter == text) return text;
        text = std::move(shorter);
    }
}

Failure wrongShape(KeySpan keys, std::string_view wanted) {
    return badInput("{} is not {}; correct or remove it", spelledKeys(keys, Syntax::Toml), wanted);
}

/// The table that holds the last of `keys`, made if need be.
Result<json::object*> holderOf(json::object& top, const Keys& keys) {
    json::object* table = &top;
    for (std::size_t depth = 0; depth + 1 < keys.size(); ++depth) {
        table = table->emplace(keys[depth], json::object()).first->value().if_object();
        if (!table) return wrongShape(KeySpan(keys).first(depth + 1), "a table of keys and values");
    }
    return table;
}

/// In TOML, a table or list that has no line of its own goes with the last thing in it.
void dropEmptyOnTheWay(json::object& table, KeySpan keys) {
    json::value* next = keys.empty() ? nullptr : table.if_contains(keys.front());
    if (!next) return;
    if (next->is_object()) dropEmptyOnTheWay(next->get_object(), keys.subspan(1));
    if (*next == json::object() || *next == json::array()) table.erase(keys.front());
}

void collectLiterals(std::string_view text, const Node& node, Keys keys,
                     std::vector<Document::Literal>& found) {
    keys.insert(keys.end(), node.keys.begin(), node.keys.end());
    for (const Node& item : node.items)
        collectLiterals(text, item, keys, found);
    if (text[node.valueStart] != '{' && text[node.valueStart] != '[')
        found.push_back({std::move(keys), node.valueStart, node.end});
}

} // namespace

Keys operator/(Keys keys, std::string_view last) {
    keys.emplace_back(last);
    return keys;
}

const json::value* valueAt(const json::object& top, const Keys& keys) {
    const json::object* table = &top;
    const json::value* value = nullptr;
    for (const std::string& key : keys) {
        value = table ? table->if_contains(key) : nullptr;
        table = value ? value->if_object() : nullptr;
    }
    return value;
}

const json::object& tableAt(const json::object& top, const Keys& keys) {
    const json::object* table = &top;
    for (const std::string& key : keys)
        table = &objectAt(*table, key);
    return *table;
}

Result<Document> Document::parse(std::string text, Syntax syntax) {
    Document document;
    document.m_syntax = syntax;
    document.m_top = TRY(readSettings(text, syntax));
    document.m_text = std::move(text);
    return document;
}

std::optional<Clipping> Document::clip(const Keys& keys) const {
    const json::value* value = find(keys);
    if (!value) return std::nullopt;
    if (m_syntax == Syntax::Toml) return Clipping{*value, TomlLines(m_text).sourceOf(keys)};
    const Node top = *scanJson(m_text);
    const Node& node = *nodeAt(top, keys);
    return Clipping{*value, m_text.substr(node.valueStart, node.end - node.valueStart)};
}

Result<> Document::put(const Keys& keys, const Clipping& clipping) {
    json::object expected = m_top;
    TRY(holderOf(expected, keys))->insert_or_assign(keys.back(), clipping.value);
    const bool isSpreadOut = m_syntax == Syntax::Toml && !TomlLines(m_text).isInline(keys);
    const std::string cleared = isSpreadOut ? withoutValue(m_text, m_syntax, keys) : m_text;
    const auto with = [&](const Clipping& spelling) {
        return edited(cleared, m_syntax, [&](const auto& editor) { return editor.put(keys, spelling); });
    };
    // The old spelling may no longer fit where it is to go.
    if (!clipping.source.empty()) {
        if (become(with(clipping), expected, keys)) return {};
        if (isSpreadOut && become(TomlLines(cleared).withSection(clipping.source), expected, keys)) return {};
    }
    return become(with({clipping.value}), std::move(expected), keys);
}

Result<> Document::erase(const Keys& keys) {
    if (!find(keys)) return {};
    json::object expected = m_top;
    TRY(holderOf(expected, keys))->erase(keys.back());
    return become(withoutValue(m_text, m_syntax, keys), std::move(expected), keys);
}

Result<> Document::append(const Keys& keys, const json::value& item) {
    json::object expected = m_top;
    json::array* list =
        TRY(holderOf(expected, keys))->emplace(keys.back(), json::array()).first->value().if_array();
    if (!list) return wrongShape(keys, "a list");
    list->push_back(item);
    return become(edited(m_text, m_syntax, [&](const auto& editor) { return editor.append(keys, item); }),
                  std::move(expected), keys);
}

Result<> Document::eraseItem(const Keys& keys, std::size_t index) {
    json::object expected = m_top;
    json::array* list = (*TRY(holderOf(expected, keys)))[keys.back()].if_array();
    if (!list || index >= list->size()) return wrongShape(keys, "a list with that item");
    list->erase(list->begin() + index);
    return become(edited(m_text, m_syntax, [&](const auto& editor) { return editor.eraseItem(keys, index); }),
                  std::move(expected), keys);
}

std::vector<Document::Literal> Document::literals() const {
    std::vector<Literal> found;
    if (m_syntax == Syntax::Json) {
        if (const auto top = scanJson(m_text)) collectLiterals(m_text, *top, {}, found);
        return found;
    }
    for (Statement& each : scanToml(m_text)) {
        each.keys.resize(each.tableDepth);
        if (each.kind == Statement::Kind::Pair) collectLiterals(m_text, each.node, each.keys, found);
    }
    return found;
}

Result<> Document::become(std::string text, json::object expected, const Keys& edited) {
    auto read = readSettings(text, m_syntax);
    json::object found = read.value_or(json::object());
    if (m_syntax == Syntax::Toml) {
        dropEmptyOnTheWay(found, edited);
        dropEmptyOnTheWay(expected, edited);
    }
    if (!read || found != expected)
        return badInput("{} cannot be edited in the way it is written; write it out plainly, or remove it",
                        spelledKeys(edited, Syntax::Toml));
    m_text = std::move(text);
    m_top = std::move(*read);
    return {};
}

} // namespace gatehouse::setup
