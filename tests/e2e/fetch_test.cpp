#include "sandbox/os/process.h"
#include "tests/e2e/lending/lending_bed.h"
#include "tests/support/suite.h"

#include <sys/socket.h>

#include <thread>

namespace gatehouse::test {

class FetchUrl : public QObject {
    Q_OBJECT

    /// web.test is allowed, and other.test asked about.
    struct Scene {
        explicit Scene(const std::string& more = {}) {
            bed.writePolicy("version = 1\n" + web.networkTable() +
                            rule("net.connect", "web.test:*", "allow") + more);
        }

        ToolResult fetch(const std::string& url, json::object more = {}) {
            more["url"] = url;
            return client.call("fetch_url", std::move(more));
        }

        std::string lastHeader(std::string_view name) const {
            return textAt(objectAt(web.requests().back(), "headers"), name);
        }

        WebServer web;
        Testbed bed;
        McpClient client{bed};
    };

    static std::string bodyOf(const ToolResult& result) {
        return result.isError ? result.text : textAt(result.facts, "body");
    }

private slots:
    void thePersonSeesTheWholeRequestBeforeItGoes() {
        Scene scene;
        const std::string url = scene.web.https("/echo", "other.test");
        const json::object arguments{
            {"url", url}, {"headers", json::object{{"X-Why", "tea"}}}, {"body", "café"}};
        const auto id = scene.client.start("fetch_url", arguments);
        const protocol::ConsentRequest request = answerNext(scene.bed, {"deny"});
        QCOMPARE(request.target, scene.web.httpsTarget("other.test"));
        QVERIFY(request.details.starts_with("POST " + url + "\nX-Why: tea\n") &&
                request.details.ends_with("café"));
        QVERIFY(scene.client.finish(id).refused());
        QCOMPARE(scene.web.connections(), 0);

        const ToolResult result = callAnswered(scene.bed, scene.client, "fetch_url", arguments, {"allow"});
        VERIFY_CONTAINS(bodyOf(result), "café");
        QCOMPARE(integerAt(result.facts, "status"), 200);
        QCOMPARE(scene.lastHeader("x-why"), "tea");
        const json::object closed = scene.bed.eventsOfType("net.closed").at(0);
        QCOMPARE(textAt(closed, "ending"), "closed");
        QVERIFY(integerAt(closed, "bytes_sent") > 0 && integerAt(closed, "bytes_received") > 0);
    }

    void verifiesTheServer() {
        Scene scene(rule("net.connect", "*:*", "allow"));
        QCOMPARE(bodyOf(scene.fetch(scene.web.https())), "hello\n");
        const WebServer stranger;
        VERIFY_CONTAINS(scene.fetch(stranger.https()).text, "certificate");
        QVERIFY(stranger.requests().empty());

        scene.bed.writePolicy(fmt::format(
            "version = 1\n[network]\nhosts = {{ 'alias.test' = '127.0.0.1' }}\nca_files = ['{}']\n{}",
            scene.web.authorityFile(), rule("net.connect", "alias.test:*", "allow")));
        VERIFY_CONTAINS(scene.fetch(scene.web.https("/", "alias.test")).text, "certificate");
        QCOMPARE(scene.web.requests().size(), 1U);
    }

    void eachRedirectIsDecidedAfresh() {
        Scene scene;
        const std::string there = scene.web.https("/echo", "other.test");
        const json::object arguments{{"url", scene.web.http("/redirect?status=307&to=" + there)},
                                     {"headers", json::object{{"Authorization", "mine"}, {"Cookie", "a=1"}}},
                                     {"body", "the plan"}};
        const auto id = scene.client.start("fetch_url", arguments);
        const protocol::ConsentRequest request = answerNext(scene.bed, {"deny"});
        QCOMPARE(request.target, scene.web.httpsTarget("other.test"));
        QVERIFY(scene.client.finish(id).refused());
        QCOMPARE(scene.web.connections(), 1);
        QCOMPARE(scene.lastHeader("authorization"), "mine");

        const ToolResult result = callAnswered(scene.bed, scene.client, "fetch_url", arguments, {"allow"});
        VERIFY_CONTAINS(bodyOf(result), "the plan");
        QCOMPARE(textAt(result.facts, "url"), there);
        QCOMPARE(scene.lastHeader("authorization") + scene.lastHeader("cookie"), "");
        VERIFY_CONTAINS(request.details, "the plan");
    }

    void someRedirectsAreNotFollowed() {
        Scene scene;
        VERIFY_CONTAINS(scene.fetch(scene.web.http("/redirect")).text, "more than 10 times");
        for (const std::string& location :
             {scene.web.http("/", "localhost"), "file://" + scene.web.authorityFile()})
            QCOMPARE(textAt(scene.fetch(scene.web.http("/redirect?to=" + location)).facts, "rule"),
                     "net.redirect");
        QCOMPARE(bodyOf(scene.fetch(scene.web.http("/redirect?to=/"))), "hello\n");
    }

    void localhostIsTheSessionsOwn() {
        Scene scene;
        VERIFY_CONTAINS(scene.fetch(scene.web.http("/", "localhost")).text,
                        "nothing in this session listens");
        QCOMPARE(scene.web.connections(), 0);
        startReady(scene.client, "node -e \"require('http').createServer((_, reply) => reply.end('inside'))"
                                 ".listen(3000, '127.0.0.1', () => console.log('ready'))\"");
        QCOMPARE(bodyOf(scene.fetch("http://localhost:3000")), "inside");
        QVERIFY(scene.bed.eventsOfType("consent.requested").empty());
    }

    void bodiesComeAsTextImagesOrNotAtAll() {
        using namespace std::string_literals;
        Scene scene;
        VERIFY_CONTAINS(bodyOf(scene.fetch(scene.web.http("/gzip"))), "Gatehouse/");
        scene.web.write("files/my%20caf%C3%A9", "caf\xe9");
        QCOMPARE(
            bodyOf(scene.fetch(scene.web.http("/files/my café?Content-Type=text/plain;charset=latin1#top"))),
            "café");
        const ToolResult missing = scene.fetch(scene.web.http("/status/404"), {{"method", "head"}});
        QVERIFY(!missing.isError && integerAt(missing.facts, "status") == 404);

        scene.web.write("files/dot", "GIF89a\1\0\1\0"s);
        VERIFY_CONTAINS(json::serialize(scene.fetch(scene.web.http("/files/dot")).reply), "image/gif");
        scene.web.write("files/blob", "\0\1\2"s);
        const ToolResult blob = scene.fetch(scene.web.http("/files/blob"));
        QCOMPARE(bodyOf(blob), "");
        VERIFY_CONTAINS(blob.text, "3 bytes that are not text");
    }

    void aLargeBodyIsCutEvenIfItCameSmall() {
        Scene scene;
        QVERIFY(!flagAt(scene.fetch(scene.web.http("/bytes/262144")).facts, "truncated"));
        const std::string packed =
            qCompress(QByteArray(16 << 20, 'x')).mid(4).toStdString(); // Qt puts a length first
        scene.web.write("files/packed", packed);
        for (const char* route : {"/bytes/100000000000", "/files/packed?Content-Encoding=deflate"}) {
            const ToolResult result = scene.fetch(scene.web.https(route));
            QVERIFY2(flagAt(result.facts, "truncated"), result.text.c_str());
            QVERIFY(bodyOf(result) == std::string(256 * 1024, 'x'));
        }
        scene.web.write("files/packed", packed.substr(0, 50));
        VERIFY_CONTAINS(scene.fetch(scene.web.http("/files/packed?Content-Encoding=deflate")).text,
                        "cut short");
    }

    void theClockRunsForServersButNotForPeople() {
        Scene scene;
        const ToolResult silent = scene.fetch(scene.web.http("/silent"), {{"timeout_ms", 100}});
        VERIFY_CONTAINS(silent.text, "had not finished its reply after 100ms");
        QCOMPARE(textAt(scene.bed.events({"--call", silent.call()}).back(), "outcome"), "timeout");
        QVERIFY(scene.fetch(scene.web.http("/reset")).isError);

        const std::string stream = scene.web.http("/events/2?hold=1", "other.test");
        const auto id = scene.client.start(
            "fetch_url", {{"url", scene.web.http("/redirect?to=" + stream)}, {"timeout_ms", 2000}});
        scene.bed.awaitRequest();
        std::this_thread::sleep_for(std::chrono::milliseconds(2100));
        answerNext(scene.bed, {"allow"});
        const ToolResult result = scene.client.finish(id);
        QVERIFY2(flagAt(result.facts, "timed_out"), result.text.c_str());
        VERIFY_CONTAINS(textAt(result.facts, "body"), "data: 2");
    }

    void cancellingOrCuttingClosesTheConnection() {
        Scene scene;
        const auto startSilent = [&] {
            const std::size_t before = scene.web.requests().size();
            const auto id = scene.client.start(
                "fetch_url", {{"url", scene.web.https("/silent")}, {"timeout_ms", 280'000}});
            eventually([&] { return scene.web.requests().size() > before; });
            return id;
        };
        scene.client.cancel(startSilent());
        QVERIFY(eventually([&] { return scene.web.seen("closed").size() == 1; }));

        const auto id = startSilent();
        scene.bed.gatehouse(
            {"sessions", "cut", textAt(scene.bed.eventsOfType("session.started").at(0), "session")});
        VERIFY_CONTAINS(scene.client.finish(id).text, "cut this session's network");
        QVERIFY(scene.fetch(scene.web.https()).refused());
    }

    void aSecretGoesOnlyToItsHostAndItsEchoIsHidden() {
        const std::string secret = "real-4f9c2e71d08b";
        Scene scene(rule("secret.use", "TOKEN", "allow") +
                    rule("net.connect", "other.test:*", "allow", "inspect = true") +
                    "[defaults]\nsecrets = ['TOKEN']\n");
        QCOMPARE(
            scene.bed
                .gatehouse({"secret", "set", "TOKEN", "--host", scene.web.httpsTarget()}, {.input = secret})
                .status,
            0);
        const std::string placeholder = scene.client.run("printf %s \"$TOKEN\"").out();
        const json::object lending{{"headers", json::object{{"Authorization", "Bearer " + placeholder}}}};
        for (const char* route : {"/echo", "/gzip", "/slow?ms=1"}) {
            const ToolResult result = scene.fetch(scene.web.https(route), lending);
            QCOMPARE(scene.lastHeader("authorization"), "Bearer " + secret);
            VERIFY_CONTAINS(bodyOf(result), "Bearer ****");
            VERIFY_LACKS(json::serialize(result.reply) +
                             scene.bed.gatehouse({"show", result.call(), "--json"}).out,
                         secret);
        }
        std::string wide = "\xff\xfe";
        for (const char letter : secret)
            wide += {letter, '\0'};
        scene.web.write("files/wide", wide);
        QCOMPARE(bodyOf(scene.fetch(scene.web.https("/files/wide"))), std::string(secret.size(), '*'));

        const ToolResult elsewhere = scene.fetch(scene.web.https("/echo", "other.test"), lending);
        QCOMPARE(scene.lastHeader("authorization"), "Bearer " + placeholder);
        QCOMPARE(textAt(scene.bed.eventsOfType("net.request").at(0), "call"), elsewhere.call());
    }

    void aServerMayHangUpWhileThePersonDecidesAboutASecret() {
        const HeldPort port;
        QVERIFY(::listen(port.socket.get(), 1) == 0);
        const auto nextVisitor = [&] {
            const bool hasCome = eventually([&] { return waitReadable(port.socket.get(), {}); });
            return Fd(hasCome ? ::accept4(port.socket.get(), nullptr, nullptr, SOCK_CLOEXEC) : -1);
        };
        const std::string url = fmt::format("http://web.test:{}", port.number);
        const LendingBed bed;
        bed.bind({url});
        bed.lendUnder(allowTestHosts());
        McpClient client(bed);
        const auto id = client.start(
            "fetch_url",
            {{"url", url}, {"headers", json::object{{"Authorization", "gatehouse-TOKEN-placeholder"}}}});
        QVERIFY(nextVisitor());
        QCOMPARE(answerNext(bed, {"allow"}).target, "TOKEN");

        const Fd second = nextVisitor();
        QVERIFY(second && eventually([&] { return waitReadable(second.get(), {}); }));
        const std::string_view reply = "HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nhi";
        QCOMPARE(::send(second.get(), reply.data(), reply.size(), MSG_NOSIGNAL), std::ssize(reply));
        QCOMPARE(bodyOf(client.finish(id)), "hi");
    }

    void badArgumentsAreNamedAndNothingIsSent() {
        Scene scene;
        VERIFY_CONTAINS(scene.fetch("web.test/page").text, "https://example.com/page");
        VERIFY_CONTAINS(scene.fetch(scene.web.http(), {{"headers", json::object{{"X-Count", 1}}}}).text,
                        "values are strings");
        VERIFY_CONTAINS(
            scene.fetch(scene.web.http(), {{"headers", json::object{{"Host", "other.test"}}}}).text, "Host");
        QCOMPARE(scene.web.connections(), 0);
    }
};

GATEHOUSE_TEST(FetchUrl)

} // namespace gatehouse::test

#include "fetch_test.moc"
