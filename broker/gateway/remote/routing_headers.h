#pragma once

#include "broker/net/http/headers.h"
#include "sandbox/os/json.h"

namespace gatehouse::gateway {

/// The stateless revision repeats parts of each message in its headers, and a server refuses one without
/// them.
class RoutingHeaders {
public:
    /// Notes the arguments that the tools of a tools/list result mark with `x-mcp-header`. Takes out
    /// the tools whose marks the revision forbids, and gives their names.
    std::vector<std::string> learn(json::array& tools);

    /// Mcp-Method, Mcp-Name and Mcp-Param-NAME, as far as they apply.
    net::Headers of(const json::object& message) const;

private:
    struct Marked {
        std::vector<std::string> path; ///< Of properties, from the arguments down.
        std::string header;
    };

    /// False if a mark is not one that a header could follow.
    static bool findMarked(const json::object& schema, std::vector<std::string>& path,
                           std::vector<Marked>& found);

    std::map<std::string, std::vector<Marked>> m_byTool;
};

} // namespace gatehouse::gateway
