#pragma once

#include "sandbox/os/json.h"

#include <algorithm>
#include <cmath>

namespace gatehouse::protocol {

/// Leaves room for the levels that our own messages and events put around it.
constexpr std::size_t kDeepestRelayed = kMaxJsonDepth - 8;

/// Whether a value from outside can be passed on and parsed again. Besides one that is too deep, one that
/// holds 1e999 cannot: Boost.JSON reads that as infinity, and writes it as something that is not JSON.
inline bool isRelayable(const json::value& value, std::size_t levels = kDeepestRelayed);

inline bool isRelayable(const json::object& object, std::size_t levels = kDeepestRelayed) {
    return levels > 0 && std::ranges::all_of(object, [=](const auto& field) {
               return isRelayable(field.value(), levels - 1);
           });
}

inline bool isRelayable(const json::value& value, std::size_t levels) {
    if (const json::object* object = value.if_object()) return isRelayable(*object, levels);
    if (const json::array* array = value.if_array())
        return levels > 0 && std::ranges::all_of(*array, [=](const json::value& item) {
                   return isRelayable(item, levels - 1);
               });
    return !value.is_double() || std::isfinite(value.get_double());
}

} // namespace gatehouse::protocol
