#pragma once

#include "sandbox/os/json.h"

namespace gatehouse::sandbox::files {

/// Answers one request, as request.h describes both.
json::object answer(std::string_view request);

struct Request {
    std::string path; ///< No link is on the way to it.
    std::string workspace;
    json::object arguments;

    /// How a path reads in a result: relative to the workspace where it lies inside.
    std::string shown(const std::string& other) const;
    std::string shown() const { return shown(path); }
};

Result<json::object> read(const Request& request);
Result<json::object> write(const Request& request);
Result<json::object> edit(const Request& request);
Result<json::object> list(const Request& request);
Result<json::object> search(const Request& request);

json::object makeResult(std::string_view text, json::object facts);

} // namespace gatehouse::sandbox::files
