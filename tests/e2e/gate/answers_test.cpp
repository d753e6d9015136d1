#include "tests/e2e/gate/gate_bed.h"
#include "tests/support/reviews.h"
#include "tests/support/suite.h"

#include <sys/resource.h>

#include <set>

// What a person is asked about a connection, how far an answer reaches, and what the agent and the log learn.
namespace gatehouse::test {

class GateAnswers : public QObject {
    Q_OBJECT

    /// Opens that many connections at once, prints "ready", and then how many of them worked.
    static std::string pingAtOnce(int count) {
        return fmt::format("sockets = [socket.socket() for _ in range({})]\n"
                           "for s in sockets: s.setblocking(False); s.connect_ex(('web.test', RAW))\n"
                           "print('ready')\n"
                           "def works(s): s.setblocking(True); s.sendall(b'echo\\n!'); return s.recv(1)\n"
                           "print([outcome(lambda: works(s)) for s in sockets].count(b'!'))\n",
                           count);
    }

private slots:
    void theRequestNamesTheHostAndTheCommand() {
        const GateBed bed;
        McpClient client(bed);
        const std::string command = "curl -s " + bed.web.http("/", "WEB.Test.");
        const auto call = client.start("run_command", {{"command", command}});
        VERIFY_CONTAINS(bed.awaitRequest().command, command);
        VERIFY_CONTAINS(bed.gatehouse({"consent", "list"}).out, bed.web.httpTarget());
        const protocol::ConsentRequest request = answerNext(bed, {"allow"});
        QCOMPARE(request.target, bed.web.httpTarget());
        QCOMPARE(request.call, client.finish(call).call());
    }

    void parallelConnectionsMakeOneRequest() {
        const GateBed bed;
        McpClient client(bed);
        const std::string call = startReady(client, bed.python(pingAtOnce(20)));
        answerNext(bed, {"allow"});
        QCOMPARE(textAt(awaitEnd(client, call).facts, "output"), "ready\n20\n");
        QCOMPARE(bed.targetsAskedAbout(), bed.web.rawTarget());
        QCOMPARE(bed.decisions().size(), 1);
        QCOMPARE(bed.awaitClosed(20).size(), bed.web.connections());
    }

    void onceCoversOneCall() {
        const GateBed bed;
        McpClient client(bed);
        const std::string twice = bed.python("print(ping(), ping())");
        QCOMPARE(runAnswered(bed, client, twice, {"allow"}).out(), "pong pong\n");
        QCOMPARE(runAnswered(bed, client, twice, {"deny"}).out(), "ECONNREFUSED ECONNREFUSED\n");
        QCOMPARE(bed.web.connections(), 2);
    }

    void inARunOnceCoversTheConnectionsThatWaited() {
        const GateBed bed;
        RunningCommand run =
            bed.start({"run", "--", "bash", "-c", bed.python(pingAtOnce(3) + "print(ping())")});
        QVERIFY(eventually([&] { return run.out() == "ready\n" && !bed.pendingRequests().empty(); }));
        answerNext(bed, {"allow"});
        QVERIFY(eventually([&] { return run.out().size() > 6; }));
        answerNext(bed, {"deny"});
        QCOMPARE(run.finish().out, "ready\n3\nECONNREFUSED\n");
        QCOMPARE(bed.web.connections(), 3);
    }

    void aGrantBindsTheHostThePortAndTheSession() {
        const GateBed bed;
        McpClient client(bed);
        runAnswered(bed, client, bed.python("ping()"), {"allow", "--for", "session"});
        bed.setRules("[consent]\ntimeout = '0s'\n");
        QCOMPARE(client.run(bed.python("print(ping(), ping('other.test'), ping(port=HTTP))")).out(),
                 "pong ECONNREFUSED ECONNREFUSED\n");
        QCOMPARE(McpClient(bed).run(bed.python("print(ping())")).out(), "ECONNREFUSED\n");
        QCOMPARE(bed.web.connections(), 2);
    }

    void anAgentMayAskBeforehand() {
        const GateBed bed;
        McpClient client(bed);
        const json::object asking{
            {"capability", "net.connect"}, {"target", bed.web.rawTarget()}, {"reason", "to fetch a package"}};
        QVERIFY(flagAt(callAnswered(bed, client, "request_access", asking, {"allow"}).facts, "granted"));
        QCOMPARE(client.run(bed.python("print(ping())")).out(), "pong\n");
        QCOMPARE(runAnswered(bed, client, bed.python("print(ping())"), {"deny"}).out(), "ECONNREFUSED\n");
    }

    void theNotesSayWhyAConnectionWasRefused() {
        const GateBed bed;
        McpClient client(bed);
        const std::string ping = bed.python("ping(); ping()");
        const ToolResult denied = runAnswered(bed, client, ping, {"deny", "--message", "Use the mirror"});
        QCOMPARE(textsAt(denied.facts, "notes").size(), 2); // the message, and one refusal for both
        VERIFY_CONTAINS(notesOf(denied), bed.web.rawTarget() + " was refused");
        VERIFY_CONTAINS(notesOf(denied), "Use the mirror");
        VERIFY_CONTAINS(denied.text, "Use the mirror");

        bed.setRules(rule("net.connect", "web.test:*", "deny", "id = 'no-web'\nreason = 'It is retired'"));
        VERIFY_CONTAINS(notesOf(client.run(ping)), "It is retired");
        QCOMPARE(textAt(bed.decisions().back(), "rule"), "no-web");
        QCOMPARE(textAt(bed.decisions().back(), "decision"), "deny");

        bed.setRules("[consent]\ntimeout = '50ms'\n");
        const std::string unanswered = notesOf(client.run(ping));
        VERIFY_CONTAINS(unanswered, bed.web.rawTarget());
        VERIFY_CONTAINS(unanswered, "answer");
        QCOMPARE(bed.web.connections(), 0);
        QVERIFY(bed.eventsOfType("net.closed").empty());
    }

    void aCallThatEndsWithdrawsItsRequest() {
        const GateBed bed;
        McpClient client(bed);
        const std::string call = startReady(client, bed.python("print('ready'); ping()"));
        bed.awaitRequest();
        client.call("stop_process", {{"call", call}});
        QVERIFY(eventually([&] { return bed.pendingRequests().empty(); }));
        QCOMPARE(bed.web.connections(), 0);
    }

    void aProgramThatWaitsStillHandlesItsSignals() {
        const GateBed bed;
        McpClient client(bed);
        const std::string program =
            "import signal, threading\n"
            "signal.signal(signal.SIGUSR1, lambda *_: os._exit(7))\n"
            "def interrupt():\n"
            "    wait_for('go'); signal.pthread_kill(threading.main_thread().ident, signal.SIGUSR1)\n"
            "    while True: ping('localhost'); time.sleep(0.05) # keeps the supervisor busy\n"
            "threading.Thread(target=interrupt).start(); ping()";
        const auto call = client.start("run_command", {{"command", bed.python(program)}});
        bed.awaitRequest();
        client.run("touch /tmp/go");
        const ToolResult result = client.finish(call);
        QCOMPARE(result.exitCode(), 7);
        VERIFY_CONTAINS(notesOf(result), "request_access");
        QCOMPARE(bed.web.connections(), 0);
    }

    void eachConnectionIsRecordedWithItsBytes() {
        const GateBed bed;
        McpClient client(bed);
        const std::string program = "rest(dial('bytes 300000'))\n"
                                    "s = dial('count'); s.sendall(bytes(70000)); s.shutdown(1); rest(s)";
        const ToolResult result = runAnswered(bed, client, bed.python(program), {"allow"});
        std::set<std::pair<std::int64_t, std::int64_t>> traffic;
        for (const json::object& event : bed.awaitClosed(2)) {
            traffic.emplace(event.at("bytes_sent").as_int64(), event.at("bytes_received").as_int64());
            QCOMPARE(textAt(event, "target"), bed.web.rawTarget());
            QCOMPARE(textAt(event, "call"), result.call());
            QCOMPARE(textAt(event, "ending"), "closed");
            QCOMPARE(integerAt(event, "authorized_by"),
                     integerAt(bed.eventsOfType("consent.answered").at(0), "seq"));
        }
        QCOMPARE(traffic, (decltype(traffic){{13, 300'000}, {70'006, 6}}));
        QCOMPARE(bed.events({"--host", "web.test", "--type", "net.closed"}).size(), 2);
        QCOMPARE(bed.gatehouse({"verify"}).status, 0);
    }

    void nothingConnectsThatTheLogCannotTake() {
        const GateBed bed(allowTestHosts());
        McpClient client(bed);
        // The test can make no call meanwhile, so it steers the program through one open connection.
        const std::string program =
            "import http.client\n"
            "web = http.client.HTTPConnection('web.test', HTTP)\n"
            "def get(path): web.request('GET', path); return web.getresponse().read()\n"
            "while not get('/files/full'): time.sleep(0.02)\n"
            "print(ping('other.test'))\n"
            "while not get('/files/freed'): time.sleep(0.02)";
        const auto awaitPoll = [&](std::string_view url) {
            return eventually([&] {
                const auto requests = bed.web.requests();
                return !requests.empty() && textAt(requests.back(), "url") == url;
            });
        };
        const auto limitFiles = [broker = bed.brokerId().value()](rlim_t size) {
            const rlimit limit{size, RLIM_INFINITY};
            must(check(::prlimit(broker, RLIMIT_FSIZE, &limit, nullptr), "limit the broker's files"));
        };
        const auto call = client.start("run_command", {{"command", bed.python(program)}});
        QVERIFY(awaitPoll("/files/full"));
        limitFiles(0);
        bed.web.write("files/full", "yes");
        QVERIFY(awaitPoll("/files/freed"));
        limitFiles(RLIM_INFINITY);
        bed.web.write("files/freed", "yes");

        const ToolResult result = client.finish(call);
        QVERIFY2(result.out().starts_with('E'), result.text.c_str());
        VERIFY_CONTAINS(notesOf(result), "could not be decided");
        QCOMPARE(bed.web.connections(), 1);
    }

    void aTaskOfFiftyCallsMakesTwoRequests() {
        const GateBed bed;
        bed.write("home/project/package.json", "{}");
        bed.write("home/project/.gitignore", "node_modules\n");
        bed.write("home/project/.npmrc", fmt::format("registry={}\ncafile=ca.pem\n", bed.web.https("/npm/")));
        McpClient client(bed);
        const auto asPreselected = [&](std::string_view tool, json::object arguments) {
            const auto call = client.start(tool, std::move(arguments));
            answerNext(bed, {"allow", "--for", std::string(nameOf(bed.awaitRequest().suggestedScope()))});
            return client.finish(call);
        };

        QCOMPARE(asPreselected("run_command", {{"command", "npm install part0"}}).exitCode(), 0);
        for (int step = 0; step < 8; ++step) {
            const std::string file = fmt::format("src/step{}.js", step);
            const std::string part = fmt::format("part{}", step / 3);
            asAgent(client, step % 3 == 0 ? "npm install " + part : "ls node_modules/" + part);
            const std::pair<const char*, json::object> edits[] = {
                {"write_file", {{"path", file}, {"content", "console.log(require('NAME'));\n"}}},
                {"search_files", {{"pattern", "NAME"}, {"path", "src"}}},
                {"edit_file", {{"path", file}, {"old_text", "NAME"}, {"new_text", part}}},
                {"read_file", {{"path", file}}}};
            for (const auto& [tool, arguments] : edits)
                QVERIFY2(!client.call(tool, arguments).isError, tool);
            QCOMPARE(asAgent(client, "node " + file), "hello from " + part + "\n");
        }
        QVERIFY(!asPreselected("submit_changes", {{"summary", "Use three packages"}}).isError);

        QVERIFY(bed.has("home/project/src/step7.js"));
        QCOMPARE(bed.eventsOfType("call.started").size(), 50);
        QCOMPARE(bed.targetsAskedAbout(), bed.web.httpsTarget() + " " + bed.workspace());
    }
};

GATEHOUSE_TEST(GateAnswers)

} // namespace gatehouse::test

#include "answers_test.moc"
