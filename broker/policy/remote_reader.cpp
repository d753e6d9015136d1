#include "broker/policy/remote_reader.h"

#include "broker/policy/settings_reader.h"
#include "broker/protocol/endpoint.h"
#include "broker/protocol/secret.h"

#include <algorithm>
#include <set>

// A URL or a header may hold a credential, so no error here repeats one.
namespace gatehouse::policy {
namespace {

Result<> checkHeader(const Value& header) {
    constexpr std::string_view kInName = "abcdefghijklmnopqrstuvwxyz0123456789!#$%&'*+-.^_`|~";
    constexpr auto kFraming = names("host", "connection", "content-length", "transfer-encoding");
    const std::string name = lowerCase(header.key);
    if (name.empty() || name.find_first_not_of(kInName) != std::string::npos)
        return header.keyAt.error(R"(this is not the name of a header; write one as in "X-Api-Key")");
    if (std::ranges::count(kFraming, name) > 0)
        return header.keyAt.error(R"(Gatehouse sets the header "{}" itself; remove it)", header.key);
    const std::string text = TRY(header.text());
    if (std::ranges::any_of(text,
                            [](unsigned char byte) { return (byte < ' ' && byte != '\t') || byte == 0x7f; }))
        return header.at.error("a header cannot have a line break or a control character; remove it");
    return {};
}

/// Each NAME of a "${NAME}".
Result<std::set<std::string>> secretsInHeader(const Value& header) {
    const std::string& text = header.written;
    std::set<std::string> secrets;
    for (std::size_t open = text.find("${"); open != std::string::npos; open = text.find("${", open + 2)) {
        const std::size_t close = text.find('}', open);
        const std::string name = close == std::string::npos ? "" : text.substr(open + 2, close - open - 2);
        if (!isSecretName(name))
            return header.at.error(R"(${{…}} takes the name of a secret, as in "Bearer ${{API_TOKEN}}")");
        secrets.insert(name);
    }
    return secrets;
}

struct RemoteHeaders {
    std::map<std::string, std::string> values;
    std::set<std::string> lowerNames;
    std::set<std::string> secrets;
};

Result<RemoteHeaders> readHeaders(const Value& table) {
    TRY(table.expect(Value::Kind::Table, R"(a table, such as { X-Api-Key = "${API_KEY}" })"));
    RemoteHeaders headers;
    for (const Value& header : table.items) {
        TRY(checkHeader(header));
        if (!headers.lowerNames.insert(lowerCase(header.key)).second)
            return header.keyAt.error(R"("{}" is here twice, since headers ignore case; remove one)",
                                      header.key);
        headers.values[header.key] = header.written;
        headers.secrets.merge(TRY(secretsInHeader(header)));
    }
    return headers;
}

/// Empty for none.
Result<std::string> readBearer(const Value& table, const RemoteHeaders& headers,
                               std::vector<std::string> listed) {
    const bool hasAuthorization = headers.lowerNames.contains("authorization");
    if (const Value* bearer = table.find("bearer")) {
        if (!hasAuthorization) return readStoredSecret(*bearer);
        return bearer->keyAt.error(R"("bearer" and "headers" both set Authorization; remove one of them)");
    }
    std::erase_if(listed, [&](const std::string& name) {
        return headers.secrets.contains(name) || name == protocol::kSshAgentSecret;
    });
    if (hasAuthorization || listed.empty()) return std::string();
    if (listed.size() == 1) return listed.front();
    return table.find("secrets")->keyAt.error(
        R"(say which of these is the server's token, as in bearer = "{}")", listed.front());
}

} // namespace

Result<std::string> hostOfUrl(const Value& value) {
    const std::string url = TRY(value.text());
    const std::size_t mark = url.find("://");
    const std::string scheme = lowerCase(url.substr(0, mark));
    if (mark == std::string::npos || (scheme != "https" && scheme != "http"))
        return value.at.error(R"("url" must start with https:// or http://)");
    std::string_view authority = std::string_view(url).substr(mark + 3);
    authority = authority.substr(0, authority.find_first_of("/?#"));
    if (authority.contains('@'))
        return value.at.error(
            R"("url" cannot have a login, since the log keeps the policy; name a secret in "bearer" or "headers")");
    auto endpoint =
        protocol::Endpoint::parse(authority, scheme == "https" ? protocol::kHttpsPort : protocol::kHttpPort);
    if (!endpoint)
        return value.at.error(R"("url" must have a host in ASCII, as in "https://mcp.example.com/mcp")");
    if (protocol::isLocalHost(endpoint->host)) endpoint->host = protocol::kDesktopHost;
    return endpoint->text();
}

Result<> readRemote(const Value& table, ServerTable& server) {
    const Value& url = *table.find("url");
    server.host = TRY(hostOfUrl(url));
    server.settings.url = url.written;

    RemoteHeaders headers;
    if (const Value* written = table.find("headers")) headers = TRY(readHeaders(*written));
    server.settings.headers = headers.values;

    std::vector<std::string> secrets = server.own.secrets.value_or(std::vector<std::string>());
    server.settings.bearer = TRY(readBearer(table, headers, secrets));
    if (!server.settings.bearer.empty()) headers.secrets.insert(server.settings.bearer);
    for (const std::string& name : headers.secrets)
        if (std::ranges::count(secrets, name) == 0) secrets.push_back(name);
    server.own.secrets = std::move(secrets);
    return {};
}

} // namespace gatehouse::policy
