#include "sandbox/os/json.h"

#include <boost/json/parse.hpp>

namespace gatehouse {

Result<json::value> parseJson(std::string_view text) {
    json::parse_options options;
    options.max_depth = kMaxJsonDepth;
    options.allow_invalid_utf8 = true;
    json::error_code problem;
    json::value value = json::parse(text, problem, {}, options);
    if (problem == json::error::too_deep) return badInput("JSON may nest at most {} levels", kMaxJsonDepth);
    if (problem) return badInput("not valid JSON: {}", problem.message());
    return value;
}

Result<json::object> parseObject(std::string_view text) {
    json::value value = TRY(parseJson(text));
    if (!value.is_object()) return badInput("expected a JSON object");
    return std::move(value.get_object());
}

std::string textAt(const json::object& object, std::string_view key) {
    const json::value* field = object.if_contains(key);
    return field && field->is_string() ? std::string(field->get_string()) : std::string();
}

std::optional<std::int64_t> integerAt(const json::object& object, std::string_view key) {
    const json::value* field = object.if_contains(key);
    if (!field) return std::nullopt;
    json::error_code inexact;
    const auto number = field->to_number<std::int64_t>(inexact);
    return inexact ? std::nullopt : std::optional(number);
}

bool flagAt(const json::object& object, std::string_view key) {
    const json::value* field = object.if_contains(key);
    return field && field->is_bool() && field->get_bool();
}

const json::object& objectAt(const json::object& object, std::string_view key) {
    static const json::object kNone;
    const json::value* field = object.if_contains(key);
    return field && field->is_object() ? field->get_object() : kNone;
}

const json::array& arrayAt(const json::object& object, std::string_view key) {
    static const json::array kNone;
    const json::value* field = object.if_contains(key);
    return field && field->is_array() ? field->get_array() : kNone;
}

std::vector<std::string> textsAt(const json::object& object, std::string_view key) {
    std::vector<std::string> texts;
    for (const json::value& item : arrayAt(object, key))
        if (item.is_string()) texts.emplace_back(item.get_string());
    return texts;
}

std::map<std::string, std::string> textMapAt(const json::object& object, std::string_view key) {
    std::map<std::string, std::string> texts;
    for (const auto& entry : objectAt(object, key))
        if (entry.value().is_string()) texts.emplace(entry.key(), entry.value().get_string());
    return texts;
}

json::array toJson(const std::vector<std::string>& texts) {
    json::array array;
    array.reserve(texts.size());
    for (const std::string& text : texts)
        array.emplace_back(text);
    return array;
}

json::object toJson(const std::map<std::string, std::string>& texts) {
    json::object object;
    for (const auto& [key, text] : texts)
        object[key] = text;
    return object;
}

} // namespace gatehouse
