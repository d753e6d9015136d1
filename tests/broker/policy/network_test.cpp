#include "broker/protocol/endpoint.h"
#include "tests/broker/policy/machine.h"

#include <rapidcheck.h>

namespace gatehouse::policy {

class NetworkPolicyTest : public QObject {
    Q_OBJECT

    using Texts = std::vector<std::string>;

    static std::string about(const Machine& machine, std::string_view address, Reach reach) {
        const Verdict verdict = machine.policy->decideAddress(machine.subject, address, reach, machine.now);
        return fmt::format("{} {}", nameOf(verdict.decision), verdict.rule);
    }

private slots:
    void readsTheNetworkTable() {
        Machine machine;
        QVERIFY(!machine.policy->network().proxy && !machine.policy->network().noProxy);
        machine.use(
            "[network]\nhosts = { 'API.example.test.' = '::ffff:192.0.2.7', db.example.test = '::1' }\n"
            "ca_files = '~/mes certificats/ca.pem'\nproxy = 'SOCKS5H://me:p@ss@[::1]:1080'\n"
            "no_proxy = ['.example.test', '10.0.0.0/8']");
        const NetworkSettings& network = machine.policy->network();
        QCOMPARE(network.hosts.at("api.example.test").text(), "192.0.2.7");
        QCOMPARE(network.hosts.at("db.example.test").text(), "::1");
        QCOMPARE(network.caFiles, Texts{machine.path("home/mes certificats/ca.pem")});
        QCOMPARE(network.proxy.value(), "socks5h://me:p@ss@[::1]:1080");
        QCOMPARE(network.noProxy.value(), (Texts{".example.test", "10.0.0.0/8"}));
    }

    void anErrorRepeatsNoPassword() {
        const Machine machine;
        for (const char* text : {"network.proxy = 'http://me:hunter2@'",
                                 "network.proxy = 'me:hunter2@a.test'", "defaults.secrets = 'sk-hunter2'"})
            VERIFY_LACKS(load({text}, machine.home).error().message, "hunter2");
    }

    void eachOfTheAdminsNetworkKeysReplacesTheUsers() {
        Machine machine;
        machine.use("[network]\nhosts = { 'a.test' = '::1' }\nca_files = '/mine'\nproxy = 'http://p.test:1'",
                    "[network]\nhosts = { 'b.test' = '::2' }\nproxy = ''");
        const NetworkSettings& network = machine.policy->network();
        QVERIFY(!network.hosts.contains("a.test") && network.hosts.contains("b.test"));
        QCOMPARE(network.proxy.value(), "");
        QCOMPARE(network.caFiles, Texts{"/mine"});
    }

    void theAdminBoundsSecretsAndTheWayOut() {
        Machine machine;
        QVERIFY(!machine.policy->settingsFor("coder").outside);
        const std::string user = "[agents.coder]\noutside = true\nsecrets = ['A', 'ssh-agent', 'A']\n" +
                                 namedRule("any", "allow", "secret.use", "*");
        machine.use(user);
        QVERIFY(machine.policy->settingsFor("coder").outside);
        QCOMPARE(machine.policy->settingsFor("coder").secrets, (Texts{"A", "ssh-agent"}));
        QVERIFY(machine.policy->settingsFor("other").secrets.empty());

        machine.use(user, "[defaults]\noutside = false\nsecrets = ['A', 'B']");
        QVERIFY(!machine.policy->settingsFor("coder").outside);
        QCOMPARE(machine.policy->settingsFor("coder").secrets, Texts{"A"});
        QCOMPARE(machine.decide(SecretUse, "A"), "allow any");
        QCOMPARE(machine.decide(SecretUse, "ssh-agent"), "deny admin.secrets");
    }

    void anyMatchingRuleInspects() {
        Machine machine;
        const auto inspects = [&](const char* target) {
            return machine.policy->decide(machine.subject, NetConnect, target, machine.now).inspects;
        };
        QVERIFY(!machine.policy->mayInspect(machine.subject));
        machine.use(
            namedRule("all", "ask", "net.connect", "*") +
            rule("allow", "net.connect", "a.test", "inspect = true\nagent = 'coder'") +
            rule("allow", "net.connect", "b.test", "inspect = true\nexpires = 2020-01-01\nagent = 'coder'"));
        QCOMPARE(machine.decide(NetConnect, "a.test:443"), "ask all");
        QVERIFY(inspects("a.test:443"));
        QVERIFY(!inspects("b.test:443") && !inspects("c.test:443"));
        QVERIFY(machine.policy->mayInspect(machine.subject));
        machine.subject.agent = "other";
        QVERIFY(!machine.policy->mayInspect(machine.subject) && !inspects("a.test:443"));
    }

    void aPublicAddressNeedsNoRuleButCanBeDenied() {
        Machine machine;
        machine.use("defaults.otherwise.net.connect = 'deny'\n" + rule("ask", "net.connect", "*") +
                    namedRule("range", "deny", "net.connect", "203.0.113.*"));
        QCOMPARE(about(machine, "192.0.2.7:443", Reach::Public), "allow default.address");
        QCOMPARE(about(machine, "203.0.113.7:443", Reach::Public), "deny range");
    }

    void aLocalAddressNeedsARuleThatNamesIt() {
        Machine machine;
        for (const char* everyHost : {"*", "*:443", "*.*", "*.*.*.*", "?*", "*1*"}) {
            machine.use(namedRule("wide", "allow", "net.connect", everyHost));
            QCOMPARE(machine.decide(NetConnect, "10.0.0.1:443"), "allow wide");
            QCOMPARE(about(machine, "10.0.0.1:443", Reach::Local), "ask default.address");
        }
        machine.use("defaults.otherwise.net.connect = 'allow'\n" + rule("allow", "net.connect", "[*]") +
                    namedRule("lan", "allow", "net.connect", "{*,10.0.*,[fd00:*]}:443") +
                    namedRule("ssh", "deny", "net.connect", "*:22"));
        QCOMPARE(about(machine, "10.0.0.1:443", Reach::Local), "allow lan");
        QCOMPARE(about(machine, "[fd00::1]:443", Reach::Local), "allow lan");
        QCOMPARE(about(machine, "10.1.0.1:443", Reach::Local), "ask default.address");
        QCOMPARE(about(machine, "[::1]:443", Reach::Local), "ask default.address");
        QCOMPARE(about(machine, "10.0.0.1:22", Reach::Local), "deny ssh");
    }

    void theAdminsRuleForEveryHostDoesNotLetTheUserOpenALocalAddress() {
        Machine machine;
        const std::string user = namedRule("mine", "allow", "net.connect", "10.0.0.1");
        const std::string admin =
            "defaults.otherwise.net.connect = 'deny'\n" + rule("allow", "net.connect", "*");
        machine.use(user, admin);
        QCOMPARE(about(machine, "10.0.0.1:443", Reach::Local), "deny admin.otherwise.net.connect");
        machine.use(user, admin + namedRule("lan", "allow", "net.connect", "10.*"));
        QCOMPARE(about(machine, "10.0.0.1:443", Reach::Local), "allow lan");
    }

    void eachSpellingOfAHostIsTheSameHost() {
        Machine machine;
        const std::pair<const char*, const char*> kAlike[] = {
            {"[2001:DB8:0:0::7]:443", "[2001:db8::7]:443"}, {"2001:db8:0::7", "[2001:0db8::7]:80"},
            {"[2001:db8:0::7]:4*", "[2001:db8::7]:443"},    {"[::ffff:192.0.2.7]", "192.0.2.7:443"},
            {"192.0.2.*", "[::ffff:c000:207]:443"},         {"*.Example.test.:0443", "a.example.test:443"}};
        for (const auto& [pattern, target] : kAlike) {
            machine.use(namedRule("it", "deny", "net.connect", pattern));
            QCOMPARE(machine.decide(NetConnect, target), "deny it");
            QCOMPARE(machine.decide(NetConnect, "[2001:db8::8]:443"), "ask default.net.connect");
        }
    }

    void whatNamesAnEndpointIsARuleForIt() {
        Machine machine;
        const auto piece =
            rc::gen::element<std::string>("a", "F", "0", "1", "07", ".", ":", "::", "-", "ffff");
        QVERIFY(rc::check([&] {
            std::string host;
            for (const std::string& each : *rc::gen::resize(5, rc::gen::container<Texts>(piece)))
                host += each;
            const std::string written = (host.contains(':') ? '[' + host + ']' : host) + ":443";
            const auto endpoint = protocol::Endpoint::parse(written);
            const auto loaded = load({rule("deny", "net.connect", written)}, machine.home);
            RC_ASSERT(loaded.has_value() || !endpoint.has_value());
            if (!endpoint) return;
            RC_ASSERT(
                (*loaded)->decide(machine.subject, NetConnect, endpoint->text(), machine.now).decision ==
                Decision::Deny);
        }));
    }
};

GATEHOUSE_TEST(NetworkPolicyTest)

} // namespace gatehouse::policy

#include "network_test.moc"
