#include "broker/protocol/outline.h"

#include <algorithm>
#include <cctype>

namespace gatehouse::protocol {
namespace {

/// A name is repeated for all that lies below it, so past this length the rest stays JSON.
constexpr std::size_t kLongestPrefix = 120;
constexpr std::size_t kLongestListItem = 200;
constexpr std::size_t kDeepestIndent = 12;

/// A key with punctuation is quoted, so that no two values get the same name.
std::string nameBelow(const std::string& parent, std::string_view key) {
    const auto isPlain = [](unsigned char c) { return std::isalnum(c) || c == '_' || c == '-' || c >= 0x80; };
    const bool needsQuotes = key.empty() || !std::ranges::all_of(key, isPlain);
    return (parent.empty() ? "" : parent + '.') + (needsQuotes ? json::serialize(key) : std::string(key));
}

bool hasMembers(const json::value& value) {
    return (value.is_object() && !value.get_object().empty()) ||
           (value.is_array() && !value.get_array().empty());
}

std::optional<std::string> oneItemALine(const json::array& items) {
    std::string lines;
    for (const json::value& item : items) {
        if (hasMembers(item)) return std::nullopt;
        const std::string text = readable(item);
        if (text.size() > kLongestListItem || text.contains('\n')) return std::nullopt;
        lines += (lines.empty() ? "" : "\n") + text;
    }
    return lines;
}

void collectFields(const std::string& name, const json::value& value, std::size_t most,
                   std::vector<Field>& fields) {
    if (fields.size() > most) return;
    if (!hasMembers(value) || name.size() > kLongestPrefix) return fields.push_back({name, readable(value)});
    if (const json::object* members = value.if_object()) {
        for (const auto& [key, member] : *members)
            collectFields(nameBelow(name, key), member, most, fields);
        return;
    }
    const json::array& items = value.get_array();
    if (auto lines = oneItemALine(items)) return fields.push_back({name, std::move(*lines), true});
    for (std::size_t index = 0; index < items.size() && fields.size() <= most; ++index)
        collectFields(fmt::format("{}[{}]", name, index), items[index], most, fields);
}

void appendIndented(const json::value& value, std::size_t depth, std::string& text) {
    if (!hasMembers(value)) {
        text += json::serialize(value);
        return;
    }
    const auto startLine = [&](std::size_t level) {
        text.append(1, '\n').append(2 * std::min(level, kDeepestIndent), ' ');
    };
    const auto append = [&](const std::string& label, const json::value& member) {
        startLine(depth + 1);
        text += label;
        appendIndented(member, depth + 1, text);
        text += ',';
    };
    text += value.is_object() ? '{' : '[';
    if (value.is_object())
        for (const auto& [key, member] : value.get_object())
            append(json::serialize(key) + ": ", member);
    else
        for (const json::value& item : value.get_array())
            append({}, item);
    text.pop_back();
    startLine(depth);
    text += value.is_object() ? '}' : ']';
}

void collectDifferences(const std::string& parent, const json::object& before, const json::object& after,
                        std::vector<Difference>& found) {
    for (const auto& [key, now] : after) {
        const std::string name = nameBelow(parent, key);
        const json::value* was = before.if_contains(key);
        if (!was)
            found.push_back({name, std::nullopt, readable(now)});
        else if (was->is_object() && now.is_object() && name.size() <= kLongestPrefix)
            collectDifferences(name, was->get_object(), now.get_object(), found);
        else if (*was != now)
            found.push_back({name, readable(*was), readable(now)});
    }
    for (const auto& [key, was] : before)
        if (!after.contains(key)) found.push_back({nameBelow(parent, key), readable(was), std::nullopt});
}

} // namespace

std::string readable(const json::value& value) {
    if (!value.is_string()) return json::serialize(value);
    const std::string_view text = value.get_string();
    if (text.contains('\n')) return std::string(text);
    const bool misleads = text.empty() || text.starts_with(' ') || text.ends_with(' ') || parseJson(text);
    return misleads ? json::serialize(value) : std::string(text);
}

std::string indented(const json::value& value) {
    std::string text;
    appendIndented(value, 0, text);
    return text;
}

std::optional<std::vector<Field>> outline(const json::object& object, std::size_t most) {
    std::vector<Field> fields;
    for (const auto& [key, value] : object)
        collectFields(nameBelow({}, key), value, most, fields);
    if (fields.size() > most) return std::nullopt;
    return fields;
}

std::vector<Difference> differences(const json::object& before, const json::object& after) {
    std::vector<Difference> found;
    collectDifferences({}, before, after, found);
    return found;
}

} // namespace gatehouse::protocol
