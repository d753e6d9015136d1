#include "broker/protocol/secret.h"

#include <algorithm>

namespace gatehouse::protocol {
namespace {

constexpr std::size_t kLongestSecretName = 128;
constexpr std::size_t kLongestHeaderName = 128;
constexpr std::size_t kMostSecretHosts = 64;

/// These route or frame a request, or are meant for a proxy.
constexpr auto kTransportHeaders = names(
    "accept-encoding", "connection", "content-encoding", "content-length", "expect", "host", "keep-alive",
    "proxy-authorization", "proxy-connection", "range", "te", "trailer", "transfer-encoding", "upgrade");

std::string inLowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

bool isWordWith(std::string_view text, std::string_view marks) {
    return !text.empty() && std::ranges::all_of(inLowerCase(text), [&](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || marks.contains(letter);
    });
}

Result<> checkHeaderName(std::string_view header) {
    // It is not repeated, since "Authorization: Bearer VALUE" is a likely slip.
    if (header.size() > kLongestHeaderName || !isWordWith(header, "!#$%&'*+-.^_`|~"))
        return badInput("--header takes a header's name alone, such as X-Api-Key");
    if (std::ranges::count(kTransportHeaders, inLowerCase(header)) != 0)
        return badInput(
            "the {} header steers the connection and cannot carry a secret; name the one that the "
            "service reads its key from, such as Authorization or X-Api-Key",
            header);
    return {};
}

} // namespace

Result<SecretHost> SecretHost::parse(std::string_view written) {
    if (written.contains('@')) return badInput("write the host without a user name or password");
    SecretHost host;
    if (const std::size_t end = written.find("://"); end != std::string_view::npos) {
        const std::string scheme = inLowerCase(written.substr(0, end));
        host.isPlain = scheme == "http";
        if (!host.isPlain && scheme != "https")
            return badInput("a secret is sent over HTTPS or HTTP only; write the host as in api.example.com");
        written.remove_prefix(end + 3);
    }
    const std::string_view authority = written.substr(0, written.find_first_of("/?#"));
    if (authority.contains('*'))
        return badInput("a secret is bound to exact hosts, not to patterns; give --host once for each");
    host.endpoint = TRY(Endpoint::parse(authority, host.isPlain ? kHttpPort : kHttpsPort));
    if (const std::string_view path = written.substr(authority.size()); !path.empty() && path != "/")
        return badInput("a secret is bound to a whole host, not to a path; write --host {}", host.text());
    return host;
}

std::string SecretHost::text() const {
    return (isPlain ? "http://" : "") + endpoint.text();
}

std::vector<std::string> textsOf(const std::vector<SecretHost>& hosts) {
    std::vector<std::string> texts(hosts.size());
    std::ranges::transform(hosts, texts.begin(), &SecretHost::text);
    return texts;
}

json::object toJson(const Secret& secret) {
    return {{"name", secret.name},
            {"hosts", gatehouse::toJson(textsOf(secret.hosts))},
            {"header", secret.header},
            {"kept_in", nameOf(secret.keptIn)},
            {"changed", formatTime(secret.changed)}};
}

Result<Secret> readSecret(const json::object& object) {
    Secret secret{.name = textAt(object, "name"),
                  .header = object.contains("header") ? textAt(object, "header") : "Authorization",
                  .keptIn = enumAt<KeptIn>(object, "kept_in").value_or(KeptIn::Keyring),
                  .changed = parseTime(textAt(object, "changed")).value_or(Time())};
    TRY(checkSecretName(secret.name));
    TRY(checkHeaderName(secret.header));
    const std::vector<std::string> hosts = textsAt(object, "hosts");
    if (hosts.size() > kMostSecretHosts)
        return badInput("a secret may have at most {} hosts", kMostSecretHosts);
    for (const std::string& written : hosts) {
        SecretHost host = TRY(SecretHost::parse(written));
        if (std::ranges::count(secret.hosts, host) == 0) secret.hosts.push_back(std::move(host));
    }
    return secret;
}

Result<> checkSecretName(std::string_view name) {
    if (name == kSshAgentSecret)
        return badInput(R"({0} is built in and has no value; an agent gets it with secrets = ["{0}"])", name);
    if (name.contains('='))
        return badInput("give the secret's name alone; its value comes from stdin or a hidden prompt");
    if (name.size() > kLongestSecretName || !isWordWith(name, "_") || (name[0] >= '0' && name[0] <= '9'))
        return badInput("a secret is named as a variable is, such as API_TOKEN: at most {} letters, digits "
                        "and underscores, with no digit first",
                        kLongestSecretName);
    return {};
}

Result<> checkSecretValue(std::string_view value, ValueUse use) {
    if (value.empty()) return badInput("the value is empty");
    if (value.size() > kLargestSecret) return secretTooLarge();
    if (value.contains('\0'))
        return badInput("the value has a zero byte; if it comes from a UTF-16 file, save that as UTF-8");
    const auto isControl = [](unsigned char byte) { return byte < ' ' || byte == 0x7f; };
    if (use == ValueUse::InHeader && std::ranges::any_of(value, isControl))
        return badInput(
            "the value has a line break or another control character, which a header cannot carry");
    return {};
}

Failure secretTooLarge() {
    return badInput("the value is larger than {} KiB, the most that a secret may be", kLargestSecret >> 10);
}

std::string_view bareValue(std::string_view text) {
    if (constexpr std::string_view kMark = "\xef\xbb\xbf"; text.starts_with(kMark))
        text.remove_prefix(kMark.size());
    if (text.ends_with('\n')) text.remove_suffix(text.ends_with("\r\n") ? 2 : 1);
    return text;
}

} // namespace gatehouse::protocol
