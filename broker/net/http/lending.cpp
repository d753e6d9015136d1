#include "broker/net/http/lending.h"

#include "broker/net/http/credentials.h"
#include "broker/net/http/reader.h"

#include <algorithm>

namespace gatehouse::net {
namespace {

constexpr const char* kSecretRequestRule = "secret.request";

bool isBoundTo(const Binding& secret, const Header& header) {
    const auto isItsName = [&](const std::string& name) { return isSameToken(name, header.name); };
    return std::ranges::any_of(secret.headers, isItsName) &&
           holdsPlaceholder(header.value, secret.placeholder);
}

Result<> checkMayCarry(std::string_view method, const Headers& headers, const Binding& secret) {
    if (isSameToken(method, "TRACE") || isSameToken(method, "TRACK"))
        return refuse("A {} request asks for an echo, so it may not carry {}.", method, secret.name);
    // Each copy would swell the request, and add to what its reply is searched for.
    for (const Header& header : headers)
        if (isBoundTo(secret, header) && countHeaders(headers, header.name) > 1)
            return refuse("A request that carries {} may have only one {} header.", secret.name, header.name);
    return {};
}

Result<> fillHeader(Header& header, const Binding& secret, const std::string& value, Redactor& redactor) {
    FilledValue filled = fillPlaceholder(header.value, secret.placeholder, value);
    if (filled.value.find_first_of(std::string_view("\r\n\0", 3)) != std::string::npos)
        return fail("the secret {} holds a line break, so it cannot go into a header; the user can set it "
                    "again with `gatehouse secret set`",
                    secret.name);
    if (filled.value.size() > kHeadLimit)
        return fail("with the secret {} in it, the header is over {} KiB", secret.name, kHeadLimit >> 10);
    redactor.add(value);
    redactor.add(filled.basicToken);
    header.value = std::move(filled.value);
    return {};
}

} // namespace

Task<Result<>> lendSecrets(Passage& passage, Scheme scheme, std::string_view method, Headers& headers,
                           Redactor& redactor) {
    const std::vector<Binding> secrets = passage.secrets;
    if (!secrets.empty()) askForPlainReply(headers);
    for (const Binding& secret : secrets) {
        const auto wantsIt = [&](const Header& header) { return isBoundTo(secret, header); };
        if (std::ranges::none_of(headers, wantsIt)) continue;
        if (scheme == Scheme::Http && !secret.allowsPlainHttp) {
            passage.call.note(
                fmt::format("{} got only the placeholder of {}: that secret goes only over HTTPS.",
                            passage.endpoint.text(), secret.name));
            continue;
        }
        if (const Result<> fit = checkMayCarry(method, headers, secret); !fit) {
            co_await passage.refuse(kSecretRequestRule, fit.error().message);
            co_return fit;
        }
        const Result<std::string> value = co_await passage.useSecret(secret);
        CO_CHECK(value);
        for (Header& header : headers) {
            const Result<> filled =
                wantsIt(header) ? fillHeader(header, secret, *value, redactor) : Result<>{};
            CO_CHECK(filled);
        }
    }
    learnSecrets(passage, redactor);
    co_return Result<>{};
}

void askForPlainReply(Headers& request) {
    for (const char* name : {"TE", "Range", "If-Range", "Request-Range", "Sec-WebSocket-Extensions"})
        removeHeaders(request, name);
    setHeader(request, "Accept-Encoding", "identity");
}

void learnSecrets(const Passage& passage, Redactor& redactor) {
    for (const auto& [name, value] : passage.knownSecrets())
        redactor.add(value);
}

Result<> checkReadable(const Headers& reply) {
    const auto isPlain = [](const std::string& coding) {
        return isSameToken(coding, "identity") || isSameToken(coding, "chunked");
    };
    for (const char* name : {"Content-Encoding", "Transfer-Encoding"})
        if (!std::ranges::all_of(listedIn(reply, name), isPlain))
            return fail("the server compressed its reply though it was asked not to, so the reply could not "
                        "be checked for secrets and was withheld");
    return {};
}

} // namespace gatehouse::net
