#pragma once

#include <string>

namespace gatehouse::protocol {

/// The two halves of `SERVER__TOOL`.
struct ServerTool {
    std::string server; ///< Empty for a name of another form.
    std::string tool;

    static ServerTool parse(std::string_view name) {
        const std::size_t gap = name.find("__");
        if (gap == std::string_view::npos || gap == 0) return {{}, std::string(name)};
        return {std::string(name.substr(0, gap)), std::string(name.substr(gap + 2))};
    }
};

} // namespace gatehouse::protocol
