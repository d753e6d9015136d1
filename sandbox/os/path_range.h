#pragma once

#include <ranges>
#include <string>

namespace gatehouse {

/// The entries of a sorted set or map of paths that lie below `folder`, without its own.
template <typename Sorted>
auto entriesBelow(const Sorted& paths, const std::string& folder) {
    const std::string stem = folder == "/" ? "" : folder;
    constexpr char kAfterSlash = '/' + 1;
    return std::ranges::subrange(paths.upper_bound(stem + '/'), paths.lower_bound(stem + kAfterSlash));
}

} // namespace gatehouse
