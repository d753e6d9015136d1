#include "broker/net/http/request.h"

#include <algorithm>

namespace gatehouse::net {
namespace {

bool hasUrlTarget(const Head& request) {
    return !request.target.starts_with('/') && request.target != "*";
}

/// Without a port it names any: the connection has already settled that.
bool namesEndpoint(std::string_view authority, const protocol::Endpoint& endpoint) {
    const auto named = protocol::Endpoint::parse(authority, endpoint.port);
    return named && *named == endpoint;
}

} // namespace

Result<> checkUnambiguous(const Head& request) {
    const Headers& headers = request.headers;
    if (isSameToken(request.method, "CONNECT"))
        return refuse("it asks for a tunnel (CONNECT), in which the gate could not read the requests");
    if (countHeaders(headers, "Host") > 1) return refuse("it has more than one Host header");
    if (listedIn(headers, "Content-Length").size() > 1) return refuse("it has more than one Content-Length");
    if (countHeaders(headers, "Transfer-Encoding") == 0) return {};
    if (countHeaders(headers, "Content-Length") > 0)
        return refuse("it has both Content-Length and Transfer-Encoding");
    if (request.minorVersion == 0 || countHeaders(headers, "Transfer-Encoding") > 1 ||
        !isSameToken(*findHeader(headers, "Transfer-Encoding"), "chunked"))
        return refuse("its Transfer-Encoding is not HTTP/1.1's \"chunked\"");
    return {};
}

bool isAddressedTo(const Head& request, Scheme scheme, const protocol::Endpoint& endpoint) {
    if (!namesEndpoint(findHeader(request.headers, "Host").value_or(""), endpoint)) return false;
    if (!hasUrlTarget(request)) return true;
    const std::string start = fmt::format("{}://", nameOf(scheme));
    std::string_view url = request.target;
    if (!isSameToken(url.substr(0, start.size()), start)) return false;
    url.remove_prefix(start.size());
    return namesEndpoint(url.substr(0, url.find_first_of("/?")), endpoint);
}

std::string requestedUrl(const Head& request, Scheme scheme, const protocol::Endpoint& endpoint) {
    if (hasUrlTarget(request)) return request.target;
    return fmt::format("{}://{}{}", nameOf(scheme),
                       findHeader(request.headers, "Host").value_or(endpoint.text()),
                       request.target == "*" ? "" : request.target);
}

bool keepOnlyWebSocketOffer(Headers& headers) {
    const auto isWebSocket = [](const std::string& offer) { return isSameToken(offer, "websocket"); };
    const bool stays = std::ranges::any_of(listedIn(headers, "Upgrade"), isWebSocket);
    removeHeaders(headers, "Upgrade");
    removeHeaders(headers, "HTTP2-Settings");
    if (stays) headers.push_back({"Upgrade", "websocket"});
    return stays;
}

} // namespace gatehouse::net
