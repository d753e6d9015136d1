#include "broker/protocol/endpoint.h"
#include "tests/broker/protocol/generators.h"
#include "tests/support/suite.h"

namespace gatehouse::protocol {

using test::must;

class EndpointTest : public QObject {
    Q_OBJECT

private slots:
    void hasOneSpelling() {
        const std::pair<const char*, const char*> kCases[] = {
            {"API.Example.test.:443", "api.example.test:443"},
            {"example.test", "example.test:80"},
            {"192.0.2.7:0443", "192.0.2.7:443"},
            {"[::FFFF:192.0.2.7]:22", "192.0.2.7:22"},
            {"[2001:DB8:0:0::7]:22", "[2001:db8::7]:22"},
            {"2001:db8::7", "[2001:db8::7]:80"},
            {"[2001:db8::7]", "[2001:db8::7]:80"},
            {"_srv.xn--bcher-kva.test:1", "_srv.xn--bcher-kva.test:1"}};
        for (const auto& [written, spelled] : kCases)
            QCOMPARE(must(Endpoint::parse(written, kHttpPort)).text(), spelled);
    }

    void refusesWhatCouldMislead() {
        for (const char* written : {"", ":443", "a..test:1", "a b.test:1", "bücher.test:1", "2130706433:1",
                                    "0x7f.1:1", "127.1:1", "a.test:0", "a.test:65536", "a.test:", "a.test:-1",
                                    "user@a.test:1", "[a.test]:1", "[::1", "a.test"})
            QVERIFY2(!Endpoint::parse(written), written);
        QVERIFY(!hostNamed(std::string(64, 'a') + ".test"));
        QVERIFY(hostNamed(std::string(63, 'a') + ".test"));
        QVERIFY(!hostNamed(std::string("192.0.2.7\0.test", 15)));
    }

    void readsItsOwnText() {
        QVERIFY(rc::check([] {
            const auto written =
                *rc::gen::container<std::string>(rc::gen::elementOf(std::string("aF019.:[]-x")));
            if (const auto endpoint = Endpoint::parse(written, kHttpPort))
                RC_ASSERT(Endpoint::parse(endpoint->text()).value() == *endpoint);
        }));
    }

    void knowsTheSessionsOwnHosts() {
        for (const char* own :
             {"localhost", "app.localhost", "127.9.9.9", "0.0.0.0", "::1", "::", "::ffff:127.0.0.1"})
            QVERIFY2(isLocalHost(own), own);
        for (const char* other :
             {"localhost.test", "notlocalhost", "128.0.0.1", "::2", "host.gatehouse.internal"})
            QVERIFY2(!isLocalHost(other), other);
    }

    void comparesNetworksByTheBit() {
        const auto at = [](const char* text) { return Address::parse(text).value(); };
        QVERIFY(at("198.19.255.255").isIn(at("198.18.0.0"), 15));
        QVERIFY(!at("198.20.0.0").isIn(at("198.18.0.0"), 15));
        QVERIFY(!at("192.0.2.7").isIn(at("::"), 0));
        QCOMPARE(Address::of(at("192.0.2.7").asV6At(7)), at("192.0.2.7"));
    }
};

GATEHOUSE_TEST(EndpointTest)

} // namespace gatehouse::protocol

#include "endpoint_test.moc"
