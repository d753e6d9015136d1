#pragma once

#include <string_view>

namespace gatehouse {

/// What joins the ends of a glob's range, as in `[a-z]`, in the set of a regular expression. No name holds a
/// slash, so a range across it goes around it.
constexpr std::string_view jointOfRange(unsigned char low, unsigned char high) {
    return low < '/' && high > '/' ? "-.0-" : "-";
}

} // namespace gatehouse
