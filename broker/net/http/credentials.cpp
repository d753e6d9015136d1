#include "broker/net/http/credentials.h"

#include "broker/net/http/headers.h"
#include "broker/protocol/text.h"

namespace gatehouse::net {
namespace {

constexpr std::string_view kBasicScheme = "Basic ";

/// "user:password", or nothing if the value is not Basic authentication.
std::string basicPairIn(std::string_view value) {
    if (!isSameToken(value.substr(0, kBasicScheme.size()), kBasicScheme)) return {};
    std::string token(value.substr(kBasicScheme.size()));
    token.erase(0, token.find_first_not_of(' '));
    token.append((4 - token.size() % 4) % 4, '='); // some clients leave the padding out
    return protocol::fromBase64(token).value_or("");
}

std::string withEachReplaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string replaced;
    for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
        replaced.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return replaced.append(text);
}

} // namespace

bool holdsPlaceholder(std::string_view value, std::string_view placeholder) {
    return !placeholder.empty() && (value.contains(placeholder) || basicPairIn(value).contains(placeholder));
}

FilledValue fillPlaceholder(std::string_view value, std::string_view placeholder, std::string_view secret) {
    const std::string pair = basicPairIn(value);
    if (!pair.contains(placeholder)) return {withEachReplaced(value, placeholder, secret)};
    const std::string token = protocol::toBase64(withEachReplaced(pair, placeholder, secret));
    return {std::string(value.substr(0, kBasicScheme.size())) + token, token};
}

} // namespace gatehouse::net
