#include "broker/net/fetch/web_request.h"

#include "broker/net/http/reader.h"
#include "broker/protocol/text.h"

#include <algorithm>

namespace gatehouse::net {
namespace {

constexpr std::size_t kLongestToken = 128;

/// Each exchange sets its own. Requests that were copied from a browser are full of them.
constexpr std::string_view kConnectionHeaders[] = {
    "Accept-Encoding",  "Connection", "Content-Length",    "Expect", "Host", "Keep-Alive",
    "Proxy-Connection", "TE",         "Transfer-Encoding", "Upgrade"};

constexpr std::string_view kBodyHeaders[] = {"Content-Encoding", "Content-Language", "Content-Type"};

/// Any other may be a credential, as X-Api-Key is.
constexpr std::string_view kHeadersForAnyOrigin[] = {
    "Accept",           "Accept-Language", "Cache-Control", "Content-Encoding",
    "Content-Language", "Content-Type",    "Range",         "User-Agent"};

bool isNamedIn(std::span<const std::string_view> names, std::string_view name) {
    return std::ranges::any_of(names, [&](std::string_view listed) { return isSameToken(listed, name); });
}

bool isHttpToken(std::string_view text) {
    constexpr std::string_view kLetters =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!#$%&'*+-.^_`|~";
    return !text.empty() && text.size() <= kLongestToken &&
           text.find_first_not_of(kLetters) == std::string_view::npos;
}

Result<> checkAgentsHeader(const Header& header, const Url& url) {
    if (!isHttpToken(header.name))
        return badInput("\"{}\" cannot be the name of a header.",
                        protocol::printable(protocol::cutAtCharacter(header.name, kLongestToken)));
    const auto isControl = [](unsigned char letter) {
        return (letter < ' ' && letter != '\t') || letter == 0x7f;
    };
    if (std::ranges::any_of(header.value, isControl))
        return badInput("The header {} holds a line break or another control character.", header.name);
    // A server that several sites share would serve one that nobody approved.
    if (isSameToken(header.name, "Host") && !isSameToken(header.value, url.authority()) &&
        !isSameToken(header.value, url.endpoint.text()))
        return badInput("The header Host must be that of the URL; leave it out.");
    return {};
}

} // namespace

Result<WebRequest> WebRequest::make(std::string method, Url url, Headers headers, std::string body) {
    for (char& letter : method)
        if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    if (!isHttpToken(method) || method == "CONNECT" || method == "TRACE")
        return badInput("The method must be one such as GET or POST, and neither CONNECT nor TRACE.");
    if (body.size() > kLargestBody)
        return badInput("The body may have at most {} MiB; send a larger one with a command such as curl.",
                        kLargestBody >> 20);
    if (formatHeaders(headers).size() > kHeadLimit)
        return badInput("The headers may have at most {} KiB in all.", kHeadLimit >> 10);
    for (const Header& header : headers)
        TRY(checkAgentsHeader(header, url));
    std::erase_if(headers, [](const Header& header) { return isNamedIn(kConnectionHeaders, header.name); });

    if (!url.login.empty() && !findHeader(headers, "Authorization"))
        headers.push_back({"Authorization", "Basic " + protocol::toBase64(url.login)});
    if (!body.empty() && !findHeader(headers, "Content-Type")) {
        const auto parsed = parseJson(body);
        const bool isJson = parsed && parsed->is_structured();
        headers.push_back({"Content-Type", isJson ? "application/json" : "text/plain; charset=utf-8"});
    }
    return WebRequest{std::move(method), std::move(url), std::move(headers), std::move(body)};
}

WebRequest WebRequest::redirected(int status, Url location) const {
    WebRequest next{method, std::move(location), headers, body};
    if (status == 303 ? method != "HEAD" : status < 303 && method == "POST") {
        next.method = "GET";
        next.body.clear();
        std::erase_if(next.headers,
                      [](const Header& header) { return isNamedIn(kBodyHeaders, header.name); });
    }
    if (!next.url.hasOriginOf(url))
        std::erase_if(next.headers,
                      [](const Header& header) { return !isNamedIn(kHeadersForAnyOrigin, header.name); });
    return next;
}

std::string WebRequest::describe() const {
    std::string text = fmt::format("{} {}", method, url.text());
    for (const Header& header : headers)
        text += fmt::format("\n{}: {}", header.name, header.value);
    return body.empty() ? text : text + "\n\n" + body;
}

bool isRedirect(int status) {
    return status == 301 || status == 302 || status == 303 || status == 307 || status == 308;
}

} // namespace gatehouse::net
