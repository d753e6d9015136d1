#include "broker/net/secrets/ssh_messages.h"

#include "broker/protocol/text.h"

#include <sodium.h>

namespace gatehouse::net::ssh {
namespace {

constexpr std::string_view kKeyListing = "\x0c";
constexpr std::string_view kSign = "\x0d";
constexpr std::string_view kExtension = "\x1b";
constexpr std::string_view kUserAuthentication = "2"; // message 50 of RFC 4252

/// Reads fields in order. Once one is missing, the rest are empty.
class Fields {
public:
    explicit Fields(std::string_view bytes) : m_rest(bytes) {}

    std::string_view take(std::size_t count) {
        m_isWhole = m_isWhole && count <= m_rest.size();
        if (!m_isWhole) return {};
        return std::exchange(m_rest, m_rest.substr(count)).substr(0, count);
    }
    std::uint32_t number() { return lengthIn(take(kLengthBytes)); }
    std::string_view text() { return take(number()); }

    bool isWhole() const { return m_isWhole; }
    bool endedExactly() const { return m_isWhole && m_rest.empty(); }

private:
    std::string_view m_rest;
    bool m_isWhole = true;
};

/// A certificate goes by the key in it, whose fields follow a nonce (OpenSSH's PROTOCOL.certkeys).
std::string withoutCertificate(std::string_view key) {
    constexpr std::string_view kEnding = "-cert-v01@openssh.com";
    Fields fields(key);
    std::string type(fields.text());
    if (!type.ends_with(kEnding)) return std::string(key);
    type.resize(type.size() - kEnding.size());
    const bool isOnToken = type.starts_with("sk-");
    const int count = (type == "ssh-dss" ? 4 : type.ends_with("ed25519") ? 1 : 2) + (isOnToken ? 1 : 0);
    std::string plain = withLength(isOnToken ? type + "@openssh.com" : type);
    fields.text();
    for (int field = 0; field < count; ++field)
        plain += withLength(fields.text());
    return plain;
}

/// The client chose it, so it must not run on into the words around it.
std::string quotedWord(std::string_view word) {
    constexpr std::size_t kLongestWord = 64;
    const std::string_view start = protocol::cutAtCharacter(word, kLongestWord);
    return json::serialize(json::string(protocol::printable(start) + (start == word ? "" : "…")));
}

/// OpenSSH's PROTOCOL.sshsig.
std::optional<std::string> purposeOfSshsig(std::string_view data) {
    Fields fields(data);
    if (fields.take(6) != "SSHSIG") return std::nullopt;
    const std::string_view space = fields.text();
    fields.text(); // reserved
    fields.text(); // the hash's algorithm
    fields.text(); // the hash
    if (!fields.endedExactly()) return std::nullopt;
    if (space == "git") return R"(a git commit, tag or push (namespace "git"))";
    return "data in the namespace " + quotedWord(space);
}

/// RFC 4252, section 7.
std::optional<std::string> purposeOfLogin(std::string_view data, const std::optional<SessionBind>& bound) {
    Fields fields(data);
    const std::string_view session = fields.text();
    if (fields.take(1) != kUserAuthentication) return std::nullopt;
    const std::string_view user = fields.text();
    fields.text(); // the service
    const std::string_view method = fields.text();
    fields.take(1);
    fields.text(); // the key's algorithm
    fields.text(); // the key
    const bool namesServer = method == "publickey-hostbound-v00@openssh.com";
    const std::string_view server = namesServer ? fields.text() : std::string_view();
    if (!fields.endedExactly() || (!namesServer && method != "publickey")) return std::nullopt;
    const bool isProved = bound && bound->session == session && (!namesServer || bound->hostKey == server);
    return fmt::format("an SSH login as {}, to {}", quotedWord(user),
                       isProved ? "the server with the host key " + fingerprintOf(bound->hostKey)
                                : "a server that was not identified");
}

} // namespace

std::string withLength(std::string_view bytes) {
    std::string framed;
    for (const int shift : {24, 16, 8, 0})
        framed += static_cast<char>(bytes.size() >> shift);
    return framed.append(bytes);
}

std::uint32_t lengthIn(std::string_view start) {
    std::uint32_t length = 0;
    for (const unsigned char byte : start.substr(0, kLengthBytes))
        length = length << 8 | byte;
    return length;
}

std::optional<SignRequest> readSignRequest(std::string_view message) {
    Fields fields(message);
    if (fields.take(1) != kSign) return std::nullopt;
    const SignRequest request{fields.text(), fields.text()};
    fields.number(); // flags
    return fields.endedExactly() ? std::optional(request) : std::nullopt;
}

std::optional<SessionBind> readSessionBind(std::string_view message) {
    Fields fields(message);
    if (fields.take(1) != kExtension || fields.text() != "session-bind@openssh.com") return std::nullopt;
    const SessionBind bind{std::string(fields.text()), std::string(fields.text())};
    fields.text();  // the server's signature
    fields.take(1); // whether it is for forwarding
    return fields.endedExactly() ? std::optional(bind) : std::nullopt;
}

std::optional<std::string> commentOf(std::string_view key, std::string_view listing) {
    Fields fields(listing);
    if (fields.take(1) != kKeyListing) return std::nullopt;
    for (std::uint32_t left = fields.number(); left > 0; --left) {
        const std::string_view listed = fields.text();
        const std::string_view comment = fields.text();
        if (!fields.isWhole()) break;
        if (listed == key) return std::string(comment);
    }
    return std::nullopt;
}

std::string fingerprintOf(std::string_view key) {
    const std::string plain = withoutCertificate(key);
    std::string digest(crypto_hash_sha256_BYTES, '\0');
    ::crypto_hash_sha256(reinterpret_cast<unsigned char*>(digest.data()),
                         reinterpret_cast<const unsigned char*>(plain.data()), plain.size());
    std::string text = protocol::toBase64(digest);
    std::erase(text, '=');
    return "SHA256:" + text;
}

std::optional<std::string> purposeOf(std::string_view data, const std::optional<SessionBind>& bound) {
    const auto signature = purposeOfSshsig(data);
    return signature ? signature : purposeOfLogin(data, bound);
}

} // namespace gatehouse::net::ssh
