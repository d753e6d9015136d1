#pragma once

#include "sandbox/os/error.h"
#include "sandbox/os/names.h"

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include <cstdint>
#include <map>
#include <vector>

namespace gatehouse {

namespace json = boost::json;

constexpr std::size_t kMaxJsonDepth = 128;

/// Parses JSON. Strings may hold any bytes, so that paths and output cross our own sockets unchanged;
/// protocol::portable() prepares them for the outside.
Result<json::value> parseJson(std::string_view text);
Result<json::object> parseObject(std::string_view text);

// Readers of one field. A field that is missing or of another type reads as empty.
std::string textAt(const json::object& object, std::string_view key);
std::optional<std::int64_t> integerAt(const json::object& object, std::string_view key);
bool flagAt(const json::object& object, std::string_view key);
const json::object& objectAt(const json::object& object, std::string_view key);
const json::array& arrayAt(const json::object& object, std::string_view key);
std::vector<std::string> textsAt(const json::object& object, std::string_view key);
std::map<std::string, std::string> textMapAt(const json::object& object, std::string_view key);

template <typename Enum>
std::optional<Enum> enumAt(const json::object& object, std::string_view key) {
    return fromName<Enum>(textAt(object, key));
}

json::array toJson(const std::vector<std::string>& texts);
json::object toJson(const std::map<std::string, std::string>& texts);

} // namespace gatehouse

// From version 10, fmt no longer takes for a string whatever converts to one.
#if FMT_VERSION >= 100000
template <typename Text>
    requires std::same_as<Text, boost::json::string_view> || std::same_as<Text, boost::json::string>
struct fmt::formatter<Text> : fmt::formatter<fmt::string_view> {
    auto format(const Text& text, format_context& context) const {
        return formatter<fmt::string_view>::format({text.data(), text.size()}, context);
    }
};
#endif
