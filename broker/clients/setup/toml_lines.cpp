#include "broker/clients/setup/toml_lines.h"

#include "broker/clients/setup/brackets.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::setup {

using Kind = Statement::Kind;

TomlLines::TomlLines(std::string_view text)
    : m_text(text), m_lineBreak(lineBreakOf(text)), m_statements(scanToml(text)) {}

std::string TomlLines::put(KeySpan keys, const Clipping& clipping) const {
    if (const Statement* pair = pairAround(keys))
        return Brackets(m_text, Syntax::Toml, pair->node).put(keys.subspan(pair->keys.size()), clipping);
    if (!clipping.source.empty()) return withPair(keys, clipping.source);
    if (clipping.value.is_object())
        return withSection(section(Kind::Header, keys, clipping.value.get_object()));
    return withPair(keys, spelledInline(clipping.value, Syntax::Toml));
}

std::string TomlLines::append(KeySpan keys, const json::value& item) const {
    if (const Statement* pair = pairAround(keys))
        return Brackets(m_text, Syntax::Toml, pair->node).append(keys.subspan(pair->keys.size()), item);
    if (item.is_object()) return withSection(section(Kind::ListHeader, keys, item.get_object()));
    return put(keys, {json::array(1, item)});
}

std::string TomlLines::eraseItem(KeySpan keys, std::size_t index) const {
    if (const Statement* pair = pairAround(keys))
        return Brackets(m_text, Syntax::Toml, pair->node).eraseItem(keys.subspan(pair->keys.size()), index);
    for (std::size_t at = 0; at < m_statements.size(); ++at) {
        const Statement& each = m_statements[at];
        if (each.kind == Kind::ListHeader && std::ranges::equal(each.keys, keys) && index-- == 0)
            return withoutSection(at);
    }
    return std::string(m_text);
}

std::string TomlLines::eraseOnce(KeySpan keys) const {
    if (const Statement* pair = pairAround(keys.first(keys.size() - 1)))
        return Brackets(m_text, Syntax::Toml, pair->node).eraseOnce(keys.subspan(pair->keys.size()));
    for (std::size_t at = 0; at < m_statements.size(); ++at) {
        const Statement& each = m_statements[at];
        if (!startsWith(each.keys, keys)) continue;
        if (each.kind != Kind::Pair) return withoutSection(at);
        const std::size_t end = lineEndAt(m_text, each.node.end);
        if (const std::size_t comment = m_text.find('#', each.node.end); comment < end)
            return spliced(m_text, each.node.start, comment, "");
        return spliced(m_text, lineStartAt(m_text, each.node.start), end, "");
    }
    return std::string(m_text);
}

std::string TomlLines::sourceOf(KeySpan keys) const {
    if (const Statement* pair = pairAround(keys)) {
        const Node* node = nodeAt(pair->node, keys.subspan(pair->keys.size()));
        return node ? std::string(m_text.substr(node->valueStart, node->end - node->valueStart)) : "";
    }
    std::string lines;
    std::size_t taken = 0;
    for (std::size_t at = 0; at < m_statements.size(); ++at) {
        const Statement& each = m_statements[at];
        if (each.kind == Kind::Pair || !startsWith(each.keys, keys) || each.node.start < taken) continue;
        const std::size_t start = lineStartAt(m_text, each.node.start);
        taken = sectionEnd(at);
        lines += m_text.substr(start, taken - start);
    }
    return lines;
}

bool TomlLines::isInline(KeySpan keys) const {
    const Statement* pair = pairAround(keys);
    return pair && nodeAt(pair->node, keys.subspan(pair->keys.size()));
}

std::string TomlLines::withSection(std::string_view lines) const {
    const bool isFirst = m_text.size() == markSize(m_text);
    return withLine(m_text.size(), fmt::format("{}{}", isFirst ? "" : m_lineBreak, lines));
}

const Statement* TomlLines::pairAround(KeySpan keys) const {
    const auto found = std::ranges::find_if(m_statements, [&](const Statement& each) {
        return each.kind == Kind::Pair && !each.isInList && startsWith(keys, each.keys);
    });
    return found == m_statements.end() ? nullptr : &*found;
}

std::string TomlLines::withPair(KeySpan keys, std::string_view value) const {
    const KeySpan table = keys.first(keys.size() - 1);
    const auto line = [&](std::size_t tableDepth) {
        return fmt::format("{} = {}{}", spelledKeys(keys.subspan(tableDepth), Syntax::Toml), value,
                           m_lineBreak);
    };
    // After the table's last pair, or its header.
    for (const Statement& each : m_statements | std::views::reverse) {
        const std::size_t depth = each.kind == Kind::Pair ? each.tableDepth : each.keys.size();
        if (depth <= table.size() && startsWith(each.keys, table))
            return withLine(lineEndAt(m_text, each.node.end),
                            indentAt(m_text, each.node.start) + line(depth));
    }
    if (!table.empty())
        return withSection(
            fmt::format("[{}]{}{}", spelledKeys(table, Syntax::Toml), m_lineBreak, line(table.size())));
    if (m_statements.empty()) return withLine(m_text.size(), line(0));

    // Before the first header and the comments on it, but after a directive such as "#:schema".
    std::size_t at = lineStartAt(m_text, m_statements.front().node.start);
    while (at > markSize(m_text)) {
        const std::size_t above = lineStartAt(m_text, at - 1);
        if (isBlank(m_text.substr(above, at - above)) || m_text.substr(above).starts_with("#:")) break;
        at = above;
    }
    return withLine(at, line(0));
}

std::string TomlLines::withLine(std::size_t at, std::string_view line) const {
    const bool isLineStart = lineStartAt(m_text, at) == at;
    return spliced(m_text, at, at, fmt::format("{}{}", isLineStart ? "" : m_lineBreak, line));
}

std::string TomlLines::section(Kind kind, KeySpan keys, const json::object& table) const {
    const std::string name = spelledKeys(keys, Syntax::Toml);
    std::string lines = (kind == Kind::Header ? '[' + name + ']' : "[[" + name + "]]") + m_lineBreak;
    for (const auto& member : table)
        lines += fmt::format("{} = {}{}", spelledKeys(Keys{member.key()}, Syntax::Toml),
                             spelledInline(member.value(), Syntax::Toml), m_lineBreak);
    return lines;
}

std::string TomlLines::withoutSection(std::size_t header) const {
    std::size_t start = lineStartAt(m_text, m_statements[header].node.start);
    if (start > markSize(m_text)) {
        const std::size_t above = lineStartAt(m_text, start - 1);
        if (isBlank(m_text.substr(above, start - above))) start = above;
    }
    return spliced(m_text, start, sectionEnd(header), "");
}

/// With the tables within it that follow at once, and without the comments after its last pair.
std::size_t TomlLines::sectionEnd(std::size_t header) const {
    const Keys& table = m_statements[header].keys;
    const auto isWithin = [&](const Statement& each) {
        return each.keys.size() > table.size() && startsWith(each.keys, table);
    };
    std::size_t last = header;
    while (last + 1 < m_statements.size() && isWithin(m_statements[last + 1]))
        ++last;
    return lineEndAt(m_text, m_statements[last].node.end);
}

} // namespace gatehouse::setup
