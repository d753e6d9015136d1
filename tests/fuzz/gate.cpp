// What a sandboxed program sends to the gate.

#include "broker/net/client_hello.h"
#include "broker/net/dns.h"
#include "broker/net/secrets/ssh_messages.h"
#include "broker/protocol/text.h"
#include "tests/fuzz/target.h"

#include <arpa/nameser.h>
#include <openssl/err.h>
#include <openssl/ssl.h>

#include <memory>

namespace gatehouse::fuzz {
namespace {

using namespace std::string_literals;

bool runDns(std::string_view input) {
    const auto query = net::dns::readQuery(input);
    if (!query) return false;
    constexpr std::size_t kLongestQuery = NS_HFIXEDSZ + NS_MAXCDNAME + NS_QFIXEDSZ;
    for (const auto& [address, type] :
         {std::pair("192.0.2.7", ns_t_a), std::pair("2001:db8::7", ns_t_aaaa)}) {
        const std::string reply = net::dns::answer(*query, net::dns::Status::Ok, Address::parse(address));
        expect(reply.starts_with(input.substr(0, 2)), "a reply has its query's id");
        expect(!net::dns::readQuery(reply), "a reply is no query");
        if (query->packet.size() > kLongestQuery) continue;
        ns_msg message{};
        ns_rr record{};
        expect(::ns_initparse(reinterpret_cast<const unsigned char*>(reply.data()),
                              static_cast<int>(reply.size()), &message) == 0 &&
                   ::ns_parserr(&message, ns_s_qd, 0, &record) == 0,
               "the C library reads the reply");
        const bool isAskedFor = record.type == type;
        expect((::ns_parserr(&message, ns_s_an, 0, &record) == 0) == isAskedFor,
               "it has a record only of the type that was asked for");
    }
    return true;
}

Seeds dnsSeeds() {
    const std::string name = counted(1, "api") + counted(1, "Example") + counted(1, "test") + '\0';
    const std::string ednsRecord = "\0\0\x29\x04\xd0\0\0\0\0\0\0"s;
    return {"id\1\0\0\1\0\0\0\0\0\0"s + name + "\0\1\0\1"s,
            "id\1\x20\0\1\0\0\0\0\0\1"s + name + "\0\x1c\0\1"s + ednsRecord};
}

/// The server_name extension that OpenSSL finds as a server, which is empty if it finds none.
std::string nameExtensionForOpenSsl(std::string_view bytes) {
    static const std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> context(SSL_CTX_new(TLS_server_method()),
                                                                           SSL_CTX_free);
    std::string found;
    const auto onHello = [](SSL* server, int*, void* into) {
        const unsigned char* extension = nullptr;
        if (std::size_t size = 0;
            SSL_client_hello_get0_ext(server, TLSEXT_TYPE_server_name, &extension, &size))
            static_cast<std::string*>(into)->assign(extension, extension + size);
        return SSL_CLIENT_HELLO_RETRY;
    };
    SSL_CTX_set_client_hello_cb(context.get(), onHello, &found);
    const std::unique_ptr<SSL, decltype(&SSL_free)> server(SSL_new(context.get()), SSL_free);
    SSL_set_bio(server.get(), BIO_new_mem_buf(bytes.data(), static_cast<int>(bytes.size())),
                BIO_new(BIO_s_null()));
    SSL_accept(server.get());
    ERR_clear_error();
    return found;
}

bool runHello(std::string_view input) {
    using Kind = net::Greeting::Kind;
    const net::Greeting whole = net::readGreeting(input);
    std::size_t arrived = 0;
    for (const std::string_view piece : piecesOf(input)) {
        const net::Greeting early = net::readGreeting(input.substr(0, arrived += piece.size()));
        if (early.kind == Kind::Incomplete) continue;
        expect(early.kind == whole.kind && early.serverName == whole.serverName,
               "later bytes change no answer");
        break;
    }
    if (whole.kind != Kind::Tls && whole.kind != Kind::Other) return false;
    const std::string theirs = nameExtensionForOpenSsl(input);
    expect(theirs.empty() || theirs == counted(2, '\0' + counted(2, whole.serverName)),
           "a server reads no other name from what the gate lets pass");
    return !theirs.empty();
}

Seeds helloSeeds() {
    const std::string extensions = "\0\x2b"s + counted(2, counted(1, "\3\4")) + "\0\0"s +
                                   counted(2, counted(2, '\0' + counted(2, "api.example.test"))) + "\0\x10"s +
                                   counted(2, counted(2, counted(1, "h2")));
    const std::string hello = '\1' + counted(3, "\3\3" + std::string(32, 'r') + counted(1, "session") +
                                                    counted(2, "\x13\1") + "\1\0"s + counted(2, extensions));
    const auto record = [](std::string_view part) { return "\x16\3\1" + counted(2, part); };
    return {record(hello),
            record(hello.substr(0, 3)) + record(hello.substr(3, 70)) + record(hello.substr(73))};
}

bool runSshAgent(std::string_view input) {
    namespace ssh = net::ssh;
    const auto bind = ssh::readSessionBind(input);
    const auto request = ssh::readSignRequest(input);
    const auto comment = ssh::commentOf("key", input);
    if (!request) return bind || comment;
    expect(input.substr(1).starts_with(counted(4, request->key) + counted(4, request->data)),
           "the key and the data are those that the agent will read");
    expect(ssh::fingerprintOf(request->key).size() == 50, "any key has a fingerprint");
    const auto purpose = ssh::purposeOf(request->data, ssh::SessionBind{"host key", "session"});
    expect(!purpose || protocol::printable(*purpose) == *purpose, "a purpose is safe to show");
    return purpose.has_value();
}

Seeds sshAgentSeeds() {
    const auto fields = [](std::initializer_list<std::string_view> texts) {
        std::string joined;
        for (const std::string_view text : texts)
            joined += counted(4, text);
        return joined;
    };
    const std::string key = fields({"ssh-ed25519-cert-v01@openssh.com", "nonce", "point"});
    const auto signing = [&](const std::string& data) { return '\x0d' + fields({key, data, ""}); };
    return {signing("SSHSIG" + fields({"file", "", "sha512", "hash"})),
            signing(fields({"session"}) + '2' + fields({"git", "ssh-connection", "publickey"}) + '\1' +
                    fields({"ssh-ed25519", key})),
            '\x1b' + fields({"session-bind@openssh.com", "host key", "session", "signature"}) + '\0',
            "\x0c\0\0\0\2"s + fields({"other", "work", "key", "home"})};
}

} // namespace

GATEHOUSE_FUZZ("dns", runDns, dnsSeeds)
GATEHOUSE_FUZZ("tls-hello", runHello, helloSeeds)
GATEHOUSE_FUZZ("ssh-agent", runSshAgent, sshAgentSeeds)

} // namespace gatehouse::fuzz
