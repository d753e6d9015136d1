#pragma once

#include <string_view>

namespace gatehouse::protocol {

/// The method of a relayed notice whose {text} is for the stderr of `gatehouse mcp`, and not for its client.
constexpr std::string_view kPersonNote = "gatehouse/note";

} // namespace gatehouse::protocol
