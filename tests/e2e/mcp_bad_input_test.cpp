#include "tests/support/mcp_client.h"
#include "tests/support/suite.h"

namespace gatehouse::test {

/// Two sessions live through every case: the one that errs, and one with a command running beside it.
class McpBadInput : public QObject {
    Q_OBJECT

    std::optional<Testbed> m_bed;
    std::optional<McpClient> m_client;
    std::optional<McpClient> m_bystander;
    std::string m_bystandersCommand;

    json::object lastCallStarted() const {
        const auto events = m_bed->events({"--type", "call.started", "--agent", "careless"});
        return events.empty() ? json::object() : events.back();
    }

    void verifyRecordedAsMalformed(const std::string& tool) const {
        const json::object started = lastCallStarted();
        QCOMPARE(textAt(started, "tool"), tool);
        QCOMPARE(textAt(started, "decision"), "deny");
        QCOMPARE(textAt(started, "rule"), "malformed");
    }

private slots:
    void initTestCase() {
        m_client.emplace(m_bed.emplace(), McpOptions{.agent = "careless"});
        m_bystandersCommand = m_bystander.emplace(*m_bed).run("sleep 600", {{"background", true}}).call();
    }

    void cleanup() {
        QCOMPARE(m_client->run("echo alive").out(), "alive\n");
        QVERIFY(m_client->untaken().empty());
        QVERIFY(flagAt(m_bystander->call("read_output", {{"call", m_bystandersCommand}}).facts, "running"));
    }

    void cleanupTestCase() {
        QCOMPARE(m_bed->eventsOfType("session.started").size(), 2U);
        QCOMPARE(m_bed->gatehouse({"verify"}).status, 0);
    }

    void badJsonGetsAParseError() {
        for (const char* line : {"hello", "{\"jsonrpc\":\"2.0\",", "\xff\xfe", "Content-Length: 2"}) {
            m_client->sendLine(line);
            QCOMPARE(integerAt(objectAt(m_client->awaitReply(nullptr), "error"), "code"), -32700);
        }
    }

    void aCallThatIsNotUtf8IsRecordedAndNotRun() {
        m_client->sendLine(R"({"jsonrpc":"2.0","id":-1,"method":"tools/call","params":{"name":"run_command",)"
                           "\"arguments\":{\"command\":\"touch ran caf\xe9\"}}}");
        VERIFY_CONTAINS(m_client->finish(-1).text, "UTF-8");
        verifyRecordedAsMalformed("run_command");
        QCOMPARE(m_client->run("test -e ran").exitCode(), 1);
    }

    void anUnknownMethodIsNamed() {
        const json::object error = objectAt(m_client->request("resources/list"), "error");
        QCOMPARE(integerAt(error, "code"), -32601);
        VERIFY_CONTAINS(textAt(error, "message"), "resources/list");
    }

    void anUnknownToolIsNamedAndRecorded() {
        for (const char* tool : {"run_comand", "tracker__search"}) {
            const ToolResult result = m_client->call(tool);
            QCOMPARE(result.errorCode, -32602);
            VERIFY_CONTAINS(result.text, tool);
            verifyRecordedAsMalformed(tool);
        }
    }

    void argumentsMustBeAnObject() {
        const ToolResult result = m_client->finish(
            m_client->startRequest("tools/call", {{"name", "run_command"}, {"arguments", "ls"}}));
        QCOMPARE(result.errorCode, -32602);
        VERIFY_CONTAINS(result.text, "arguments");
        verifyRecordedAsMalformed("run_command");
    }

    void aWrongArgumentIsNamed_data() {
        QTest::addColumn<std::string>("tool");
        QTest::addColumn<json::object>("arguments");
        QTest::addColumn<std::string>("named");
        const auto row = [](const char* name, const std::string& tool, const json::object& arguments,
                            const std::string& named) { QTest::newRow(name) << tool << arguments << named; };
        row("missing", "run_command", {}, "command");
        row("number for text", "run_command", {{"command", 7}}, "command");
        row("text for number", "run_command", {{"command", "true"}, {"timeout_ms", "soon"}}, "timeout_ms");
        row("negative", "run_command", {{"command", "true"}, {"timeout_ms", -1}}, "timeout_ms");
        row("misspelt", "run_command", {{"command", "true"}, {"backgrond", true}}, "backgrond");
        row("NUL in a command", "run_command", {{"command", std::string("true\0false", 10)}}, "command");
        row("long command", "run_command", {{"command", std::string(200'000, ':')}}, "command");
        row("NUL in a path", "read_file", {{"path", std::string("a\0b", 3)}}, "path");
        row("line zero", "read_file", {{"path", "a"}, {"offset", 0}}, "offset");
        row("no content", "write_file", {{"path", "a"}}, "content");
        row("unknown capability", "request_access",
            {{"capability", "root"}, {"target", "a"}, {"reason", "b"}}, "capability");
    }
    void aWrongArgumentIsNamed() {
        QFETCH(std::string, tool);
        QFETCH(json::object, arguments);
        QFETCH(std::string, named);
        const ToolResult result = m_client->call(tool, arguments);
        QVERIFY(result.isError);
        VERIFY_CONTAINS(result.text, named);
        verifyRecordedAsMalformed(tool);
    }

    void anotherSessionsCommandIsOutOfReach() {
        for (const char* tool : {"read_output", "stop_process"})
            QVERIFY(m_client->call(tool, {{"call", m_bystandersCommand}}).isError);
    }

    void aHundredMegabyteRequestIsRefusedUnderItsOwnId() {
        m_client->sendBytes(R"({"method":"tools/call","params":{"name":"write_file","arguments":)"
                            R"({"path":"big","content":)");
        m_client->sendBytes("\"");
        const std::string megabyte(1'000'000, 'x');
        for (int sent = 0; sent < 100; ++sent) {
            m_client->sendBytes(megabyte);
            if (sent == 50) QCOMPARE(m_bystander->run("echo meanwhile").out(), "meanwhile\n");
        }
        m_client->sendLine("\"}},\"jsonrpc\":\"2.0\",\"id\":-2}");

        const ToolResult result = m_client->finish(-2);
        QCOMPARE(result.errorCode, -32600);
        VERIFY_CONTAINS(result.text, "16 MiB");
        verifyRecordedAsMalformed("write_file");
        QCOMPARE(m_client->run("test -e big").exitCode(), 1);
    }

    void aRequestWithinTheLimitIsServed() {
        const std::string content = QByteArray(16'000'000, 'x').toStdString();
        QVERIFY(!m_client->call("write_file", {{"path", "large"}, {"content", content}}).isError);
        QCOMPARE(m_client->run("wc -c < large").out(), "16000000\n");
    }

    void binaryOutputComesAsValidText() {
        const ToolResult result = m_client->run("printf 'a\\377\\000b'");
        QCOMPARE(result.out(), std::string("a\uFFFD\0b", 6));
    }
};

GATEHOUSE_TEST(McpBadInput)

} // namespace gatehouse::test

#include "mcp_bad_input_test.moc"
