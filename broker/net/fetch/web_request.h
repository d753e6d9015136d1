#pragma once

#include "broker/net/fetch/url.h"

namespace gatehouse::net {

/// A request that the broker makes for an agent. Its headers hold placeholders, never secrets.
struct WebRequest {
    static constexpr std::size_t kLargestBody = 4 * 1024 * 1024;

    /// Checks it, and leaves out the headers that concern only the connection. The URL's login becomes
    /// `Authorization`.
    static Result<WebRequest> make(std::string method, Url url, Headers headers, std::string body);

    /// The request that follows a redirect to `location`, by the rules of browsers.
    WebRequest redirected(int status, Url location) const;

    /// All of it, for a person to approve.
    std::string describe() const;

    std::string method;
    Url url;
    Headers headers;
    std::string body;
};

bool isRedirect(int status);

} // namespace gatehouse::net
