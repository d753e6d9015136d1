#include "broker/net/secrets/ssh_messages.h"
#include "broker/protocol/secret.h"
#include "tests/broker/protocol/generators.h"
#include "tests/support/suite.h"

namespace gatehouse::test {

class SecretReading : public QObject {
    Q_OBJECT

    static std::string hostOrComplaint(std::string_view written) {
        const auto host = protocol::SecretHost::parse(written);
        return host ? host->text() : host.error().message;
    }

    static std::string complaintAbout(const json::object& secret) {
        const auto read = protocol::readSecret(secret);
        return read ? "" : read.error().message;
    }

    static std::string loginAs(std::string_view user, std::string_view server) {
        using net::ssh::withLength;
        return withLength("session") + '\x32' + withLength(user) + withLength("ssh-connection") +
               withLength("publickey-hostbound-v00@openssh.com") + '\x01' + withLength("ssh-ed25519") +
               withLength("key") + withLength(server);
    }

private slots:
    void hostsHaveOneSpelling() {
        for (const char* written : {"api.test", "API.test.:443", "https://api.test/", "HTTPS://api.test:443"})
            QCOMPARE(hostOrComplaint(written), "api.test:443");
        QCOMPARE(hostOrComplaint("api.test:80"), "api.test:80");
        QCOMPARE(hostOrComplaint("http://api.test"), "http://api.test:80");
        QCOMPARE(hostOrComplaint("http://[2001:DB8::7]:81/"), "http://[2001:db8::7]:81");
    }

    void badHostsNameTheFix() {
        VERIFY_CONTAINS(hostOrComplaint("https://api.test/v1"), "write --host api.test:443");
        VERIFY_CONTAINS(hostOrComplaint("*.api.test"), "exact hosts");
        VERIFY_CONTAINS(hostOrComplaint("ssh://api.test"), "HTTPS or HTTP only");
        VERIFY_CONTAINS(hostOrComplaint("api.test:0"), "not a port");
        QCOMPARE(hostOrComplaint("https://me:word@api.test"),
                 "write the host without a user name or password");
    }

    void namesAndHeadersAreChecked() {
        QCOMPARE(complaintAbout({{"name", "_token2"}, {"header", "X-Api-Key"}}), "");
        for (const char* name : {"", "2FA", "my-key", "../KEY", "clé"})
            VERIFY_CONTAINS(complaintAbout({{"name", name}}), "such as API_TOKEN");
        VERIFY_CONTAINS(complaintAbout({{"name", "ssh-agent"}}), "built in");
        VERIFY_CONTAINS(complaintAbout({{"name", "KEY=value"}}), "name alone");
        for (const char* header : {"Host", "content-LENGTH", "Transfer-Encoding"})
            VERIFY_CONTAINS(complaintAbout({{"name", "KEY"}, {"header", header}}), "cannot carry a secret");
        for (const char* header : {"", "Authorization: Bearer", "A\r\nB"})
            VERIFY_CONTAINS(complaintAbout({{"name", "KEY"}, {"header", header}}), "name alone");
    }

    void oneLineEndingIsDropped() {
        QCOMPARE(std::string(protocol::bareValue("\xef\xbb\xbfkey\r\n")), "key");
        QCOMPARE(std::string(protocol::bareValue(" key \n\n")), " key \n");
    }

    void aServerIsNamedOnlyOnceItIsProved() {
        using net::ssh::SessionBind;
        const std::string login = loginAs("git", "host");
        VERIFY_CONTAINS(net::ssh::purposeOf(login, SessionBind{"host", "session"}).value(),
                        net::ssh::fingerprintOf("host"));
        const std::optional<SessionBind> unproved[] = {std::nullopt, SessionBind{"host", "another"},
                                                       SessionBind{"another", "session"}};
        for (const auto& bound : unproved)
            VERIFY_CONTAINS(net::ssh::purposeOf(login, bound).value(), "not identified");
    }

    void aUserNameStaysOneQuotedWord() {
        QVERIFY(rc::check([] {
            const std::string words = net::ssh::purposeOf(loginAs(*awkwardBytes(), "host"), {}).value();
            const std::size_t start = words.find('"');
            RC_ASSERT(!words.contains('\n'));
            RC_ASSERT(parseJson(words.substr(start, words.rfind(", to a server") - start)).has_value());
        }));
    }

    void onlyWholeMessagesAreRead() {
        QVERIFY(rc::check([] {
            const std::string user = *awkwardBytes();
            const std::string login = loginAs(user, "host");
            const std::string message =
                '\x0d' + net::ssh::withLength("key") + net::ssh::withLength(login) + std::string(4, '\0');
            RC_ASSERT(std::string(net::ssh::readSignRequest(message).value().data) == login);
            const auto cut = *rc::gen::inRange<std::size_t>(1, login.size());
            RC_ASSERT(!net::ssh::readSignRequest(message.substr(0, message.size() - cut)));
            RC_ASSERT(!net::ssh::readSignRequest(message + 'x'));
            RC_ASSERT(!net::ssh::purposeOf(login.substr(0, login.size() - cut), {}));
            RC_ASSERT(!net::ssh::commentOf("absent", "\x0c\xff\xff\xff\xff" + user));
        }));
    }
};

GATEHOUSE_TEST(SecretReading)

} // namespace gatehouse::test

#include "secret_reading_test.moc"
