#include "broker/clients/setup/brackets.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace gatehouse::setup {
namespace {

/// TOML's escapes are JSON's, but that it also forbids a bare DEL.
std::string spelledText(std::string_view text) {
    std::string quoted = json::serialize(json::string(text));
    for (std::size_t at = 0; (at = quoted.find('\x7f', at)) != std::string::npos;)
        quoted.replace(at, 1, "\\u007f");
    return quoted;
}

std::string_view signOf(Syntax syntax) {
    return syntax == Syntax::Json ? ": " : " = ";
}

/// The deepest node on the way, and the keys that are left. Of a repeated key, the last counts.
std::pair<const Node*, KeySpan> descend(const Node& from, KeySpan keys) {
    for (const Node& item : from.items | std::views::reverse)
        if (!item.keys.empty() && startsWith(keys, item.keys))
            return descend(item, keys.subspan(item.keys.size()));
    return {&from, keys};
}

} // namespace

std::string spelledKeys(KeySpan keys, Syntax syntax) {
    const auto isBare = [](unsigned char letter) {
        return letter < 0x80 && (std::isalnum(letter) || letter == '_' || letter == '-');
    };
    std::vector<std::string> parts;
    for (const std::string& key : keys)
        parts.push_back(syntax == Syntax::Toml && !key.empty() && std::ranges::all_of(key, isBare)
                            ? key
                            : spelledText(key));
    return fmt::to_string(fmt::join(parts, "."));
}

std::string spelledInline(const json::value& value, Syntax syntax) {
    if (value.is_string()) return spelledText(value.get_string());
    if (!value.is_structured()) return json::serialize(value);
    std::vector<std::string> items;
    if (value.is_array()) {
        for (const json::value& item : value.get_array())
            items.push_back(spelledInline(item, syntax));
        return fmt::format("[{}]", fmt::join(items, ", "));
    }
    for (const auto& member : value.get_object())
        items.push_back(fmt::format("{}{}{}", spelledKeys(Keys{member.key()}, syntax), signOf(syntax),
                                    spelledInline(member.value(), syntax)));
    return items.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(items, ", "));
}

const Node* nodeAt(const Node& from, KeySpan keys) {
    const auto [node, rest] = descend(from, keys);
    return rest.empty() ? node : nullptr;
}

Brackets::Brackets(std::string_view text, Syntax syntax, const Node& from)
    : m_text(text), m_syntax(syntax), m_from(from), m_lineBreak(lineBreakOf(text)) {
    if (!from.items.empty() && startsLine(from.items.front().start))
        m_step = indentAt(text, from.items.front().start);
}

std::string Brackets::put(KeySpan keys, const Clipping& clipping) const {
    const auto [node, rest] = descend(m_from, keys);
    if (!rest.empty()) return inserted(*node, rest, clipping);
    const auto indent = startsLine(node->start) ? std::optional(indentAt(m_text, node->start)) : std::nullopt;
    return spliced(m_text, node->valueStart, node->end,
                   clipping.source.empty() ? spelled(clipping.value, indent) : clipping.source);
}

std::string Brackets::append(KeySpan keys, const json::value& item) const {
    const Node* list = nodeAt(m_from, keys);
    return list ? inserted(*list, {}, {item}) : put(keys, {json::array(1, item)});
}

std::string Brackets::eraseItem(KeySpan keys, std::size_t index) const {
    const Node* list = nodeAt(m_from, keys);
    return list && index < list->items.size() ? removed(*list, index) : std::string(m_text);
}

std::string Brackets::eraseOnce(KeySpan keys) const {
    const auto [table, rest] = descend(m_from, keys.first(keys.size() - 1));
    const Keys wanted = Keys(rest.begin(), rest.end()) / keys.back();
    for (std::size_t index = 0; index < table->items.size(); ++index)
        if (startsWith(table->items[index].keys, wanted)) return removed(*table, index);
    return std::string(m_text);
}

/// JSON with an indent gets a line for each member.
std::string Brackets::spelled(const json::value& value, const std::optional<std::string>& indent) const {
    const bool isTall = value.is_array() ? std::ranges::any_of(value.get_array(), &json::value::is_structured)
                                         : value.is_object() && !value.get_object().empty();
    if (!isTall || !indent || m_syntax == Syntax::Toml) return spelledInline(value, m_syntax);
    const std::string inner = *indent + m_step;
    std::vector<std::string> lines;
    if (value.is_array()) {
        for (const json::value& item : value.get_array())
            lines.push_back(inner + spelled(item, inner));
    } else {
        for (const auto& member : value.get_object())
            lines.push_back(
                fmt::format("{}{}: {}", inner, spelledText(member.key()), spelled(member.value(), inner)));
    }
    const std::string separator = ',' + m_lineBreak;
    return fmt::format("{0}{1}{2}{1}{3}{4}", value.is_array() ? '[' : '{', m_lineBreak,
                       fmt::join(lines, separator), *indent, value.is_array() ? ']' : '}');
}

std::string Brackets::inserted(const Node& into, KeySpan keys, const Clipping& clipping) const {
    // TOML has dotted keys. JSON needs an object for each.
    const std::size_t named = m_syntax == Syntax::Toml ? keys.size() : std::min<std::size_t>(keys.size(), 1);
    json::value value = clipping.value;
    for (const std::string& key : keys.subspan(named) | std::views::reverse) {
        json::object around;
        around[key] = std::move(value);
        value = std::move(around);
    }
    const auto member = [&](const std::optional<std::string>& indent) {
        const bool hasSource = named == keys.size() && !clipping.source.empty();
        return fmt::format("{}{}{}", spelledKeys(keys.first(named), m_syntax),
                           keys.empty() ? "" : signOf(m_syntax),
                           hasSource ? clipping.source : spelled(value, indent));
    };
    // After the comments that follow the last item.
    const std::size_t close = into.end - 1;
    const std::size_t lastMark = m_text.find_last_not_of(" \t\r\n", close - 1) + 1;
    const std::size_t tail = std::min(m_text.find_first_of("\r\n", lastMark), close);

    if (into.items.empty()) {
        if (m_syntax == Syntax::Toml || (keys.empty() && !value.is_structured()))
            return spliced(m_text, into.valueStart + 1, into.valueStart + 1, member(std::nullopt));
        const std::string outer = indentAt(m_text, into.valueStart);
        const std::string line = m_lineBreak + outer + m_step + member(outer + m_step);
        return tail == close ? spliced(m_text, lastMark, close, line + m_lineBreak + outer)
                             : spliced(m_text, tail, tail, line);
    }
    const Node& last = into.items.back();
    if (!startsLine(last.start)) return spliced(m_text, last.end, last.end, ", " + member(std::nullopt));
    const std::string indent = indentAt(m_text, last.start);
    const std::string text =
        spliced(m_text, tail, tail, m_lineBreak + indent + member(indent) + (last.comma ? "," : ""));
    return last.comma ? text : spliced(text, last.end, last.end, ",");
}

std::string Brackets::removed(const Node& from, std::size_t index) const {
    const Node& item = from.items[index];
    const Node* previous = index > 0 ? &from.items[index - 1] : nullptr;
    const auto between = [&](std::size_t start, std::size_t end) {
        return m_text.substr(start, end - start);
    };
    const std::size_t after =
        item.comma && isBlank(between(item.end, *item.comma)) ? *item.comma + 1 : item.end;
    if (isBlank(between(from.valueStart + 1, item.start)) && isBlank(between(after, from.end - 1)))
        return spliced(m_text, from.valueStart + 1, from.end - 1, "");

    // From the back, so that the positions hold.
    std::string text(m_text);
    if (item.comma && *item.comma >= after) text.erase(*item.comma, 1);
    std::size_t start = item.start;
    std::size_t end = after;
    if (startsLine(start) && isBlank(between(end, lineEndAt(m_text, end)))) {
        start = lineStartAt(m_text, start);
        end = lineEndAt(m_text, end);
    } else if (previous && !startsLine(start)) {
        start = m_text.find_last_not_of(" \t", start - 1) + 1;
    } else {
        end = m_text.find_first_not_of(" \t", end);
    }
    text.erase(start, end - start);
    if (previous && !item.comma) text.erase(*previous->comma, 1);
    return text;
}

bool Brackets::startsLine(std::size_t at) const {
    return lineStartAt(m_text, at) + indentAt(m_text, at).size() == at;
}

} // namespace gatehouse::setup
