#include "broker/protocol/text.h"
#include "sandbox/os/address.h"
#include "tests/support/scenes.h"
#include "tests/support/servers.h"
#include "tests/support/suite.h"

#include <QStandardPaths>

namespace gatehouse::test {

class UpstreamProxy : public QObject {
    Q_OBJECT

    static constexpr std::string_view kShop = "shop.invalid";

    /// A real proxy for the user "me" with the password "hunter2". Only its own /etc/hosts knows the shop.
    struct Proxy : Scratch {
        Proxy(std::string_view kind, int tunnelPort) : scheme(kind) {
            SocketName name = Address::parse("127.0.0.1")->at(0);
            if (const Fd finder(::socket(AF_INET, SOCK_STREAM, 0));
                ::bind(finder.get(), name.get(), name.size) == 0)
                ::getsockname(finder.get(), name.get(), &name.size);
            port = name.port();
            write("hosts", fmt::format("127.0.0.1 {}\n", kShop));
            write("nsswitch.conf", "hosts: files\n");
            write("config", fmt::format("Listen 127.0.0.1\nPort {}\nBasicAuth me hunter2\nConnectPort {}\n",
                                        port, tunnelPort));
            const std::string script =
                "mount --bind hosts /etc/hosts; mount --bind nsswitch.conf /etc/nsswitch.conf; exec " +
                (scheme == "http" ? "tinyproxy -d -c config"
                                  : fmt::format("microsocks -i 127.0.0.1 -p {} -u me -P hunter2", port));
            process.emplace(Launch{.arguments = {"/usr/bin/env", "unshare", "-rm", "sh", "-ec", script},
                                   .environment = {{"PATH", currentEnvironment()["PATH"]}},
                                   .folder = path()});
            const auto listens = [&] {
                const Fd probe(::socket(AF_INET, SOCK_STREAM, 0));
                return ::connect(probe.get(), name.get(), name.size) == 0;
            };
            if (!eventually(listens)) must<void>(fail("the proxy did not start: {}", process->err()));
        }

        std::string url(std::string_view password = "hunter2") const {
            return fmt::format("{}://me:{}@127.0.0.1:{}", scheme, password, port);
        }

        std::string scheme;
        Port port = 0;
        std::optional<RunningCommand> process;
    };

    /// Allows every host, and knows no address of the shop.
    std::string policyWith(const std::string& network) const {
        return fmt::format("version = 1\n[network]\nca_files = ['{}']\n{}\n{}", m_web->authorityFile(),
                           network,
                           rule("net.connect", "*.invalid:*", "allow") +
                               rule("net.connect", "host.gatehouse.internal:*", "allow"));
    }

    static std::string fetched(McpClient& client, const std::string& url) {
        const ToolResult result = client.call("fetch_url", {{"url", url}});
        return result.isError ? result.text : textAt(result.facts, "body");
    }

    std::optional<WebServer> m_web;

private slots:
    void initTestCase() {
        for (const char* program : {"tinyproxy", "microsocks"})
            if (QStandardPaths::findExecutable(program).isEmpty())
                QSKIP("tinyproxy or microsocks is not installed");
        m_web.emplace(std::vector{std::string(kShop)});
    }

    void commandsAndFetchUrlGoThroughTheCallersProxy() {
        for (const char* scheme : {"http", "socks5"}) {
            const Proxy proxy(scheme, m_web->httpsPort());
            const Testbed bed;
            bed.writePolicy(policyWith(""));
            McpClient client(bed, {.variables = {{"HTTPS_PROXY", proxy.url()}}});
            QCOMPARE(fetched(client, m_web->https("/", kShop)), "hello\n");
            const ToolResult result = client.run("curl -sS " + m_web->https("/", kShop) + "; env");
            VERIFY_CONTAINS(result.text, "hello\n");
            VERIFY_LACKS(result.text, "hunter2");
            QCOMPARE(textAt(bed.eventsOfType("net.closed").at(1), "proxy"),
                     fmt::format("127.0.0.1:{}", proxy.port));
            VERIFY_LACKS(bed.gatehouse({"log", "--json"}).out, "hunter2");
        }
    }

    void aWrongPasswordIsExplainedAndNeverShown() {
        for (const char* scheme : {"http", "socks5"}) {
            const Proxy proxy(scheme, m_web->httpsPort());
            const Testbed bed;
            bed.writePolicy(policyWith(""));
            McpClient client(bed, {.variables = {{"all_proxy", proxy.url("swordfish")}}});
            const ToolResult result = client.run("curl -sS " + m_web->https("/", kShop));
            for (const std::string& told : {fetched(client, m_web->https("/", kShop)), result.text,
                                            bed.gatehouse({"show", result.call(), "--json"}).out}) {
                VERIFY_CONTAINS(told, "wants another user name or password");
                VERIFY_LACKS(told, "swordfish");
                VERIFY_LACKS(told, protocol::toBase64("me:swordfish"));
            }
        }
    }

    void thePolicyChoosesTheProxyAndWhatPassesItBy() {
        const Proxy proxy("http", m_web->httpsPort());
        const Testbed bed;
        const std::string setting = fmt::format("proxy = '{}'\n", proxy.url());
        bed.writePolicy(policyWith(setting));
        McpClient client(bed, {.variables = {{"https_proxy", proxy.url("outdated")}}});
        QCOMPARE(fetched(client, m_web->https("/", kShop)), "hello\n");
        VERIFY_CONTAINS(fetched(client, m_web->http("/", kShop)), "many allow only port 443");
        QCOMPARE(fetched(client, m_web->http("/", "host.gatehouse.internal")), "hello\n");

        bed.writePolicy(policyWith(setting + "no_proxy = ['.invalid']"));
        VERIFY_CONTAINS(fetched(client, m_web->https("/", kShop)), "there is no host named shop.invalid");
    }
};

GATEHOUSE_TEST(UpstreamProxy)

class ProxyPassword : public QObject {
    Q_OBJECT

private slots:
    void isLeftOutOfTheLogsCopyOfThePolicy();
};

void ProxyPassword::isLeftOutOfTheLogsCopyOfThePolicy() {
    const Testbed bed;
    McpClient client(bed);
    std::string told;
    for (const char* setting :
         {"proxy = 'http://me:hunter2@one.test:1' # ask help@one.test",
          "'proxy'=\"socks5://me:a @\\\"hunter2@two.test:2\"",
          "proxy = '''\r\nhttp://hunter2@three.test:3'''", "# proxy = 'me:hunter2@four.test:4'",
          "proxy = http://me:hunter2@five.test:5", "proxy = 'http://six.test:6' # ask help@six.test",
          "proxy = ''\n# ask help@seven.test"}) {
        bed.writePolicy(fmt::format("version = 1\n[network]\n{}\n", setting));
        told += client.run("true").text;
    }
    VERIFY_LACKS(told, "hunter2");
    QVERIFY(bed.events({"--search", "hunter2"}).empty());
    for (const char* kept :
         {"'http://***@one.test:1' help@one.test", "socks5://***@two.test", "***@three.test",
          "'***@four.test", "***@five.test", "'http://six.test:6' help@six.test", "help@seven.test"})
        QVERIFY2(!bed.events({"--type", "policy.loaded", "--search", kept}).empty(), kept);
}

GATEHOUSE_TEST(ProxyPassword)

} // namespace gatehouse::test

#include "proxy_test.moc"
