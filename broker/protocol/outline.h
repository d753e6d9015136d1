#pragma once

#include "sandbox/os/json.h"

// JSON from an agent or a server, laid out for people. Nothing here is escaped yet.
namespace gatehouse::protocol {

/// A string as it is, unless it could pass for another value or has space at an end; anything else as JSON.
std::string readable(const json::value& value);

/// JSON with a line for each member.
std::string indented(const json::value& value);

struct Field {
    std::string name; ///< Such as `to`, `options.retry` or `edits[0].text`.
    std::string text;
    bool isList = false; ///< Then each line of the text is one item.
};

/// Every value in an object, however deep, or nothing if there are more than `most`.
std::optional<std::vector<Field>> outline(const json::object& object, std::size_t most);

struct Difference {
    std::string name;                  ///< As a Field's.
    std::optional<std::string> before; ///< Nothing if it was added.
    std::optional<std::string> after;  ///< Nothing if it was removed.
};

std::vector<Difference> differences(const json::object& before, const json::object& after);

} // namespace gatehouse::protocol
