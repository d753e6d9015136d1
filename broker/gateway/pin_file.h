#pragma once

#include "sandbox/os/json.h"

// The pins of one server, as they are kept on disk. All of it may block.
namespace gatehouse::gateway {

struct Pin {
    json::object definition;
    std::string digest; ///< Of the definition as it came. A number may not read back from a file exactly.
    std::vector<std::string> alerted; ///< The digests of the changes that have raised an alert, oldest first.
};

/// By each tool's name after SERVER__.
using ServerPins = std::map<std::string, Pin, std::less<>>;

/// The parts of a tool that are pinned.
json::object pinnedPartOf(const json::object& tool);

/// Whether those are equal in both. It copies nothing.
bool hasSamePinnedPart(const json::object& left, const json::object& right);

/// Of those parts, whatever the order of their keys and the spelling of their numbers.
std::string digestOfTool(const json::object& tool);

/// Below the state folder. Names that give their tools the same prefix share it, as they share rules and
/// grants.
std::string pinFileOf(std::string_view server);

/// A missing file has none.
Result<ServerPins> loadPins(const std::string& path);

/// What savePins() takes. Fails if they are past the limits.
Result<std::string> formatPins(const ServerPins& pins, const std::string& path);
Result<> savePins(const std::string& path, std::string_view formatted);

} // namespace gatehouse::gateway
