#include "broker/gateway/remote/http_reply.h"

#include "broker/gateway/link.h"
#include "broker/policy/spelling.h"
#include "broker/protocol/rpc_codes.h"
#include "broker/protocol/text.h"

namespace gatehouse::gateway {
namespace {

using net::Appetite;

constexpr std::size_t kLargestComplaint = 64 * 1024;

enum HttpStatus { BadRequest = 400, Unauthorized = 401, Forbidden = 403, NotFound = 404, BadMethod = 405 };

std::string quotedFromServer(std::string_view text) {
    constexpr std::size_t kLongestQuote = 300;
    return protocol::printable(protocol::cutAtCharacter(text, kLongestQuote));
}

bool hasMediaType(const net::Head& head, std::string_view type) {
    return policy::lowerCase(net::findHeader(head.headers, "Content-Type").value_or("")).starts_with(type);
}

std::string tooLargeAReply() {
    return fmt::format("sent a message of over {} MiB", kLargestMessage >> 20);
}

} // namespace

Appetite HttpReply::takeHead(const net::Head& received) {
    head = received;
    if (succeeded() && hasMediaType(head, "text/event-stream")) m_events.emplace(m_bookmark, kLargestMessage);
    return onHead();
}

Appetite HttpReply::takeBody(std::string_view piece) {
    if (!m_events) {
        m_body += piece;
        if (m_body.size() <= (succeeded() ? kLargestMessage : kLargestComplaint)) return Appetite::More;
        problem = tooLargeAReply();
        return Appetite::Enough;
    }
    const auto events = m_events->take(piece);
    if (!events) {
        problem = tooLargeAReply();
        return Appetite::Enough;
    }
    for (const StreamEvent& event : *events)
        if (event.type == "message" && takeText(event.data) == Appetite::Enough) return Appetite::Enough;
    return Appetite::More;
}

void HttpReply::finish() {
    if (m_events || !problem.empty()) return;
    if (succeeded())
        takeText(m_body);
    else if (auto body = parse(m_body); body && body->is_object())
        m_complaint = std::move(body->get_object());
}

/// What is not a message is skipped, as the empty event is with which a server hands out a first id.
Appetite HttpReply::takeText(std::string_view text) {
    auto value = parse(text);
    if (!value) return Appetite::More;
    if (value->is_object()) return onMessage(std::move(value->get_object()));
    Appetite appetite = Appetite::More;
    if (json::array* batch = value->if_array())
        for (json::value& item : *batch)
            if (item.is_object()) appetite = onMessage(std::move(item.get_object()));
    return appetite;
}

Result<json::value> HttpReply::parse(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    json::value value = TRY(parseJson(text));
    if (redactor.isEmpty() || !text.contains('\\')) return value;
    // An echo that was escaped, as "\/" is by some, has only now become literal.
    const std::string literal = json::serialize(value);
    const std::string masked = redactor.redact(literal);
    if (masked == literal) return value;
    return parseJson(masked);
}

std::string HttpReply::serversWords() const {
    for (const std::string& words : {textAt(objectAt(m_complaint, "error"), "message"),
                                     textAt(m_complaint, "error_description"), textAt(m_complaint, "error")})
        if (!words.empty()) return words;
    return hasMediaType(head, "text/html") ? std::string() : m_body;
}

/// The rule is a 404, but the SDKs' own examples answer 400.
bool HttpReply::disownsSession() const {
    if (head.status != BadRequest) return head.status == NotFound;
    const json::value* id = m_complaint.if_contains("id");
    const std::string words = policy::lowerCase(serversWords());
    return (!id || id->is_null() || id->is_string()) &&
           (words.contains("session") || words.contains("not initialized"));
}

std::string HttpReply::explain(const net::Url& url) const {
    if (succeeded() && !problem.empty()) return problem + '.';
    if (isStream()) return "ended its reply without an answer. The request may have had its effect.";
    const std::string status = fmt::format("answered HTTP {}", head.status);
    if (succeeded()) return status + " without an MCP answer. The user should check its `url`.";
    if (head.status / 100 == 3) {
        // A path or a query may hold a key.
        const auto target = url.follow(net::findHeader(head.headers, "Location").value_or(""));
        return fmt::format(
            "{} with a redirect{}, which is not followed. The user can put the final address in "
            "its `url`.",
            status, target ? fmt::format(" to {}://{}", nameOf(target->scheme), target->authority()) : "");
    }
    const std::string words = serversWords();
    const std::string said = words.empty() ? status : fmt::format("{} ({})", status, quotedFromServer(words));
    if (head.status == Unauthorized)
        return said +
               ": it wants a valid token. Gatehouse does not do OAuth logins; the user can get a token "
               "from the service, store it with `gatehouse secret set NAME`, and put bearer = \"NAME\" in "
               "the server's table.";
    if (head.status == Forbidden) return said + ". If it takes a token, the user should check its scopes.";
    if (head.status == NotFound || head.status == BadMethod)
        return said +
               ". The user should check that its `url` is a Streamable HTTP endpoint, such as /mcp: the "
               "older HTTP+SSE transport is not supported.";
    return said + '.';
}

json::object HttpReply::asError(const net::Url& url) const {
    json::object error = objectAt(m_complaint, "error");
    const json::value* id = m_complaint.if_contains("id");
    const bool isRpcError = integerAt(error, "code").has_value();
    // The stateless revision gives an ordinary error a status too.
    if (isRpcError && id && id->is_number() && head.status != Unauthorized && head.status != Forbidden)
        return error;
    if (!isRpcError) error = {{"code", std::to_underlying(protocol::RpcCode::Internal)}};
    error["message"] = fmt::format("The server at {} {}", url.authority(), explain(url));
    return error;
}

} // namespace gatehouse::gateway
