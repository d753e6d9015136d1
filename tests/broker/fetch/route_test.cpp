#include "broker/net/dial/proxy.h"
#include "broker/net/dial/reach.h"
#include "broker/net/dial/resolver.h"
#include "tests/broker/fetch/on_loop.h"
#include "tests/broker/policy/machine.h"

#include <atomic>
#include <future>

namespace gatehouse::net {

using namespace std::chrono_literals;
using test::must;

/// Nothing here connects, and no name reaches this machine's resolver.
class Routes : public QObject {
    Q_OBJECT

    using Addresses = Result<std::vector<Address>>;
    using Hops = Result<std::vector<Hop>>;

    static Addresses directory(const std::string& name) {
        if (name == "far.test")
            return std::vector{addressOf("2600::1"), addressOf("2600::2"), addressOf("44.0.0.1")};
        if (name == "near.test") return std::vector{addressOf("10.1.2.3"), addressOf("10.1.2.3")};
        if (name == "both.test") return std::vector{addressOf("44.0.0.1"), addressOf("10.1.2.3")};
        return fail("there is no host named {}", name);
    }

    /// As in "known 127.0.0.1(local) via http://proxy.test", or the error.
    std::string routeTo(std::string_view target, const Environment& caller = {}) const {
        OnLoop run;
        Dialer dialer(run.loop, caller, directory);
        const auto route =
            run.finish(dialer.findRoute(must(Endpoint::parse(target)), m_machine.policy, run.errand));
        if (!route) return route.error().message;
        std::string text = route->isKnown ? "known" : "found";
        for (const Hop& hop : route->hops)
            text += ' ' + hop.address.text() + (hop.reach == policy::Reach::Local ? "(local)" : "");
        return route->proxy.empty() ? text : text + " via " + route->proxy;
    }

    policy::Machine m_machine;

private slots:
    void init() { m_machine.use(""); }

    void tellsLocalAddressesFromPublicOnes() {
        for (const char* local : {"0.0.0.0",
                                  "127.8.0.1",
                                  "10.255.255.255",
                                  "172.31.0.1",
                                  "192.168.1.1",
                                  "100.127.0.1",
                                  "169.254.3.4",
                                  "198.19.0.1",
                                  "224.0.0.1",
                                  "255.255.255.255",
                                  "::",
                                  "::1",
                                  "fe80::1",
                                  "fd00::1",
                                  "ff02::1",
                                  "::ffff:10.0.0.1",
                                  "::10.0.0.1",
                                  "64:ff9b::127.0.0.1",
                                  "64:ff9b:1::1",
                                  "2002:c0a8:101::1",
                                  "2001::1"})
            QVERIFY2(reachOf(addressOf(local), {}) == policy::Reach::Local, local);
        for (const char* open : {"11.0.0.1", "172.32.0.1", "172.15.255.255", "100.128.0.1", "223.255.255.1",
                                 "2600::1", "2001:4860::1", "64:ff9b::44.0.0.1", "2002:2c00:1::1"})
            QVERIFY2(reachOf(addressOf(open), {}) == policy::Reach::Public, open);
    }

    void thisMachinesOwnAddressesAreLocal() {
        const Subnet own[] = {{addressOf("44.0.0.1"), 32}, {addressOf("2600::5"), 64}};
        for (const char* local : {"44.0.0.1", "64:ff9b::44.0.0.1", "2600::77"})
            QVERIFY2(reachOf(addressOf(local), own) == policy::Reach::Local, local);
        QCOMPARE(reachOf(addressOf("44.0.0.2"), own), policy::Reach::Public);
        QVERIFY(std::ranges::count(must(ownSubnets()), addressOf("127.0.0.1"), &Subnet::address) > 0);
    }

    void onlyUnknownNamesAreLookedUp() {
        m_machine.use("version = 1\n[network]\nhosts = { 'fixed.test' = '127.0.0.2' }\n");
        QCOMPARE(routeTo("host.gatehouse.internal:80"), "known 127.0.0.1(local) ::1(local)");
        QCOMPARE(routeTo("fixed.test:80"), "known 127.0.0.2(local)");
        QCOMPARE(routeTo("44.0.0.1:80"), "known 44.0.0.1");
        QCOMPARE(routeTo("far.test:80"), "found 2600::1 44.0.0.1 2600::2");
        QCOMPARE(routeTo("near.test:80"), "found 10.1.2.3(local)");
        QCOMPARE(routeTo("none.test:80"), "there is no host named none.test");
    }

    void aProxyServesAllButLocalDestinations() {
        const Environment caller{{"HTTPS_PROXY", "secure.test:1"}, {"http_proxy", "plain.test:1"}};
        VERIFY_CONTAINS(routeTo("far.test:443", caller), "via secure.test:1");
        VERIFY_CONTAINS(routeTo("far.test:80", caller), "via plain.test:1");
        QCOMPARE(routeTo("none.test:22", caller), "found via secure.test:1");
        QCOMPARE(routeTo("near.test:443", caller), "found 10.1.2.3(local)");
        QCOMPARE(routeTo("both.test:443", caller), "found 10.1.2.3(local)");
        VERIFY_LACKS(routeTo("host.gatehouse.internal:443", caller), "via");

        m_machine.use("version = 1\n[network]\nproxy = 'socks5://own.test:2'\nno_proxy = ['far.test']\n");
        VERIFY_CONTAINS(routeTo("none.test:443", caller), "via socks5://own.test:2");
        VERIFY_LACKS(routeTo("far.test:443", caller), "via");
        m_machine.use("version = 1\n[network]\nproxy = ''\n");
        VERIFY_LACKS(routeTo("far.test:443", caller), "via");
    }

    void noProxyTakesNamesPortsAndSubnets() {
        const auto routeWith = [&](const char* list) {
            return routeTo("far.test:443", {{"all_proxy", "proxy.test:1"}, {"NO_PROXY", list}});
        };
        for (const char* list :
             {"*", "FAR.test", ".test", "*.test", "a.test, far.test:443", "44.0.0.0/8", "2600::1"})
            QVERIFY2(!routeWith(list).contains("via"), list);
        for (const char* list : {"", ",", "ar.test", "far.test:80", "45.0.0.0/8", "44.0.0.0/", "<local>"})
            QVERIFY2(routeWith(list).contains("via"), list);
    }

    void anUnusableProxyIsNotSkippedAndKeepsItsPassword() {
        for (const char* url :
             {"https://me:hunter2@proxy.test", "http://me:hunter2", "me:hunter2@proxy.test:x"}) {
            const std::string error = routeTo("far.test:443", {{"https_proxy", url}});
            VERIFY_CONTAINS(error, "cannot use the proxy in the user's https_proxy");
            VERIFY_LACKS(error, "hunter2");
        }
        QCOMPARE(must(Proxy::parse("http://me:a/b@c%40d@[::1]:8/")).password, "a/b@c@d");
        QCOMPARE(must(Proxy::parse("SOCKS5H://me:100%@proxy.test")).password, "100%");
    }

    void parallelLookUpsOfOneNameAreOne() {
        OnLoop run;
        std::atomic<int> asked = 0;
        Resolver resolver(run.loop, [&](const std::string& name) {
            ++asked;
            return directory(name);
        });
        std::list<Errand> errands;
        std::array<std::optional<Hops>, 50> answers;
        for (auto& answer : answers)
            run.start(resolver.lookUp("far.test", 1min, errands.emplace_back(run.loop)), answer);
        run.loop.run();
        QVERIFY(std::ranges::all_of(answers, [](const auto& answer) { return must(*answer).size() == 3; }));
        QCOMPARE(asked.load(), 1);
    }

    void aStuckNameServerHoldsUpNothingAndTakesFewThreads() {
        std::promise<void> release;
        const auto asked = std::make_shared<std::atomic<std::size_t>>(0);
        {
            OnLoop run;
            Resolver resolver(run.loop,
                              [asked, released = release.get_future().share()](const std::string& name) {
                                  ++*asked;
                                  released.wait();
                                  return directory(name);
                              });
            std::list<Errand> errands;
            std::array<std::optional<Hops>, 3 * Resolver::kMaxThreads> answers;
            for (auto& answer : answers) {
                Errand& errand = errands.emplace_back(run.loop);
                run.start(resolver.lookUp(fmt::format("{}.test", errands.size()), 50ms, errand), answer);
            }
            Timer later(run.loop);
            later.start(100ms, [&] { run.errand.callOff(); });
            QCOMPARE(run.finish(resolver.lookUp("far.test", 1h, run.errand)).error().code, ECONNABORTED);
            QCOMPARE(answers.back()->error().code, ETIMEDOUT);
        }
        QTRY_COMPARE(asked->load(), Resolver::kMaxThreads);
        release.set_value();
        QTRY_COMPARE(asked.use_count(), 1); // each thread has ended, after the loop
    }
};

GATEHOUSE_TEST(Routes)

} // namespace gatehouse::net

#include "route_test.moc"
