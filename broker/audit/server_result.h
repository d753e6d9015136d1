#pragma once

#include "sandbox/os/json.h"

namespace gatehouse::audit {

/// An MCP result, taken apart for people. Whatever is not understood stays in `rest`.
struct ServerResult {
    /// One piece of a tool's content, of a resource or of a prompt.
    struct Part {
        std::string source; ///< A resource's URI, or who speaks in a prompt.
        std::string bytes;
        std::optional<std::string> mimeType; ///< Set unless it is text.
    };

    static ServerResult from(json::object result);

    std::vector<Part> parts;
    json::object structured;
    json::object error; ///< A JSON-RPC error: {code, message, data?}.
    json::object rest;
};

/// The `message` of a call.relayed, without what every JSON-RPC message has around it.
json::object gistOfRelayed(std::string_view message);

} // namespace gatehouse::audit
