#include "broker/attest/sorted_json.h"

namespace gatehouse::attest {
namespace {

void appendSorted(std::string& text, const json::value& value, Spacing spacing, std::size_t depth) {
    const auto startLine = [&](std::size_t level) {
        if (spacing == Spacing::Indented) text.append("\n").append(2 * level, ' ');
    };
    const auto startItem = [&](char before) {
        text += before;
        startLine(depth + 1);
    };
    if (const json::array* array = value.if_array(); array && !array->empty()) {
        for (char before = '['; const json::value& item : *array) {
            startItem(std::exchange(before, ','));
            appendSorted(text, item, spacing, depth + 1);
        }
        startLine(depth);
        text += ']';
    } else if (const json::object* object = value.if_object(); object && !object->empty()) {
        std::map<std::string_view, const json::value*> members;
        for (const auto& member : *object)
            members.emplace(member.key(), &member.value());
        for (char before = '{'; const auto& [name, member] : members) {
            startItem(std::exchange(before, ','));
            text.append(json::serialize(json::string(name))).append(spacing == Spacing::None ? ":" : ": ");
            appendSorted(text, *member, spacing, depth + 1);
        }
        startLine(depth);
        text += '}';
    } else {
        text += json::serialize(value);
    }
}

} // namespace

std::string sortedJson(const json::value& value, Spacing spacing) {
    std::string text;
    appendSorted(text, value, spacing, 0);
    return text;
}

std::size_t countMembers(std::string_view text) {
    std::size_t count = 0;
    bool isInString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\\')
            ++at;
        else if (text[at] == '"')
            isInString = !isInString;
        else if (text[at] == ':' && !isInString)
            ++count;
    }
    return count;
}

} // namespace gatehouse::attest
