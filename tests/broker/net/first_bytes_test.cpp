#include "broker/net/client_hello.h"
#include "broker/net/name_service.h"
#include "sandbox/line.h"
#include "tests/broker/protocol/generators.h"
#include "tests/support/suite.h"

#include <openssl/ssl.h>

namespace gatehouse::net {
namespace {

using namespace std::string_literals;

std::string afterCount(std::size_t sizeOfCount, const std::string& bytes) {
    std::string count;
    while (sizeOfCount-- > 0)
        count += static_cast<char>(bytes.size() >> 8 * sizeOfCount);
    return count + bytes;
}

std::string inRecords(std::string_view handshake, std::size_t size) {
    std::string records;
    for (std::size_t at = 0; at < handshake.size(); at += size)
        records += "\x16\x03\x01" + afterCount(2, std::string(handshake.substr(at, size)));
    return records;
}

/// The handshake message with which OpenSSL begins.
std::string realHello(const char* serverName) {
    constexpr std::size_t kRecordHeader = 5;
    const std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> context(SSL_CTX_new(TLS_client_method()),
                                                                    SSL_CTX_free);
    const std::unique_ptr<SSL, decltype(&SSL_free)> client(SSL_new(context.get()), SSL_free);
    BIO* sent = BIO_new(BIO_s_mem());
    SSL_set_bio(client.get(), BIO_new(BIO_s_mem()), sent);
    if (serverName) SSL_set_tlsext_host_name(client.get(), serverName);
    SSL_connect(client.get());
    std::string bytes(BIO_ctrl_pending(sent), '\0');
    BIO_read(sent, bytes.data(), static_cast<int>(bytes.size()));
    return bytes.substr(kRecordHeader);
}

std::string helloWith(const std::string& extensions) {
    return inRecords(
        "\1" + afterCount(3, std::string(34, '\3') + "\0\0\2\x13\1\1\0"s + afterCount(2, extensions)), 1000);
}

std::string nameEntry(const std::string& name) {
    return "\0"s + afterCount(2, name);
}

std::string nameExtension(const std::string& entries) {
    return "\0\0"s + afterCount(2, afterCount(2, entries));
}

std::string queryFor(const std::vector<std::string>& labels, char type = 1) {
    std::string packet = "id\1\0\0\1\0\0\0\0\0\0"s;
    for (const std::string& label : labels)
        packet += afterCount(1, label);
    return packet + "\0\0"s + type + "\0\1"s;
}

std::optional<Address> addressIn(const std::string& reply) {
    if (reply.at(7) == 0) return std::nullopt;
    std::uint32_t number = 0;
    for (const char byte : reply.substr(reply.size() - 4))
        number = number << 8 | static_cast<unsigned char>(byte);
    return Address::fromV4(number);
}

} // namespace

class GreetingTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheNameHoweverItIsSplit() {
        const std::string hello = realHello("api.example.test");
        QVERIFY(rc::check([&] {
            const std::string records = inRecords(hello, *rc::gen::inRange<std::size_t>(1, hello.size() + 1));
            RC_ASSERT(readGreeting(records).serverName == "api.example.test");
            RC_ASSERT(
                readGreeting(records.substr(0, *rc::gen::inRange<std::size_t>(0, records.size()))).kind ==
                Greeting::Kind::Incomplete);
        }));
    }

    void takesAHelloWithNoName() {
        const Greeting greeting = readGreeting(inRecords(realHello(nullptr), 1000));
        QCOMPARE(greeting.kind, Greeting::Kind::Tls);
        QCOMPARE(greeting.serverName, "");
    }

    void anOddRecordVersionHidesNoName() {
        for (const char version : {'\0', '\2', '\4', '\x0f'}) {
            std::string hello = inRecords(realHello("api.example.test"), 1000);
            hello[1] = version;
            QCOMPARE(readGreeting(hello).serverName, "api.example.test");
            QCOMPARE(readGreeting(hello.substr(0, 5)).kind, Greeting::Kind::Incomplete);
            QCOMPARE(readGreeting("\x15"s + version + "\0\0\2\1\x5a"s + hello).kind,
                     Greeting::Kind::Unreadable);
        }
    }

    void leavesOtherProtocolsAlone() {
        for (const std::string& start :
             {"G"s, "SSH-2.0-x"s, "\0\0\0\x08"s, "\x16\x01\0\0\7\0\0\0"s, "\x16 "s})
            QCOMPARE(readGreeting(start).kind, Greeting::Kind::Other);
    }

    void refusesWhatAServerMightReadOtherwise() {
        const std::string one = nameExtension(nameEntry("a.test"));
        QCOMPARE(readGreeting(helloWith(one)).serverName, "a.test");
        std::string endless;
        while (endless.size() <= 64 * 1024)
            endless += "\x16\3\1\0\0"s;
        for (const std::string& bytes :
             {helloWith(one + nameExtension(nameEntry("b.test"))),
              helloWith(nameExtension(nameEntry("a.test") + nameEntry("b.test"))), helloWith(one + "\0"s),
              "\x15\3\1\0\2\1\0"s + helloWith(one), endless})
            QCOMPARE(readGreeting(bytes).kind, Greeting::Kind::Unreadable);
    }

    void inventsNoNameFromDamage() {
        const std::string whole = inRecords(realHello("api.example.test"), 1000);
        QVERIFY(rc::check([&] {
            std::string bytes = whole;
            bytes[*rc::gen::inRange<std::size_t>(0, bytes.size())] = *rc::gen::arbitrary<char>();
            RC_ASSERT(bytes.contains(readGreeting(bytes).serverName));
        }));
    }
};

class NameServiceTest : public QObject {
    Q_OBJECT

private slots:
    void givesEachNameAnAddressOfItsOwn() {
        Loop loop;
        NameService service(loop);
        const auto lookUp = [&](const std::string& packet) {
            return addressIn(service.answer(dns::readQuery(packet).value()));
        };
        const Address first = lookUp(queryFor({"A", "test"})).value();
        QVERIFY(sandbox::isSynthetic(first));
        QCOMPARE(service.nameAt(first), "a.test");
        QCOMPARE(lookUp(queryFor({"a", "TEST"})), first);
        QVERIFY(!service.nameAt(Address::fromV4(first.v4() + 1)));
        QVERIFY(!service.nameAt(Address::fromV4(sandbox::kOwnAddress)));
        QCOMPARE(service.nameAt(lookUp(queryFor({"b", "test"})).value()), "b.test");

        QCOMPARE(service.nameAt(lookUp(queryFor({"nas", "home", "arpa"})).value()), "nas.home.arpa");
        QVERIFY(!lookUp(queryFor({"7", "2", "0", "192", "in-addr", "arpa"})));
        QVERIFY(lookUp(queryFor({"app", "localhost"})).value().meansThisMachine());
        for (const std::string& packet :
             {queryFor({"a", "test"}, 28), queryFor({"a.b", "test"}), queryFor({"a\nb"}), queryFor({})})
            QVERIFY(!lookUp(packet));
    }

    void answersOnlyWholeQuestions() {
        const std::string whole = queryFor({"a", "test"});
        for (std::size_t size = 0; size < whole.size(); ++size)
            QVERIFY(!dns::readQuery(std::string_view(whole).substr(0, size)));
        // Or two resolvers could keep each other busy for ever.
        QVERIFY(!dns::readQuery(dns::answer(dns::readQuery(whole).value(), dns::Status::Ok)));
    }

    void repeatsTheQuestionOfAnyQuery() {
        QVERIFY(rc::check([] {
            std::string packet = queryFor({"a", "test"}) + *test::awkwardBytes();
            packet[*rc::gen::inRange<std::size_t>(0, packet.size())] = *rc::gen::arbitrary<char>();
            if (const auto query = dns::readQuery(packet)) {
                const std::string reply = dns::answer(*query, dns::Status::Ok);
                RC_ASSERT(reply.starts_with(packet.substr(0, 2)));
                RC_ASSERT(std::string_view(packet).substr(12).starts_with(reply.substr(12)));
            }
        }));
    }
};

GATEHOUSE_TEST(GreetingTest)
GATEHOUSE_TEST(NameServiceTest)

} // namespace gatehouse::net

#include "first_bytes_test.moc"
