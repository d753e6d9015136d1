#include "broker/mcp/revisions.h"
#include "broker/protocol/text.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace gatehouse::test {
namespace {

using mcp::ErrorCode;

std::vector<mcp::Line> linesOf(std::string_view bytes, std::size_t limit, std::size_t chunk = 7) {
    std::vector<mcp::Line> lines;
    mcp::LineReader reader(limit, [&](const mcp::Line& line) { lines.push_back(line); });
    for (std::size_t start = 0; start < bytes.size(); start += chunk)
        reader.feed(bytes.substr(start, chunk));
    reader.endLine();
    return lines;
}

mcp::Message messageOf(std::string_view text, std::size_t limit = 1 << 20) {
    return mcp::readLine(linesOf(text, limit).at(0)).messages.at(0);
}

std::string idOf(const mcp::Message& message) {
    return message.id ? json::serialize(*message.id) : "none";
}

/// Text that is mostly JSON's own punctuation.
rc::Gen<std::string> punctuation() {
    return rc::gen::container<std::string>(rc::gen::elementOf(std::string("{}[]\"\\:, id1")));
}

} // namespace

class McpReading : public QObject {
    Q_OBJECT

private slots:
    void linesDoNotDependOnHowBytesArrive() {
        QVERIFY(rc::check([] {
            const auto sent = *rc::gen::container<std::vector<std::string>>(punctuation());
            std::string stream;
            for (const std::string& text : sent)
                stream += "x" + text + "\n";
            const auto lines = linesOf(stream, 1000, *rc::gen::inRange<std::size_t>(1, 50));
            RC_ASSERT(lines.size() == sent.size());
            for (std::size_t index = 0; index < sent.size(); ++index)
                RC_ASSERT(lines[index].text == "x" + sent[index]);
        }));
    }

    void toleratesWhatEditorsAndWindowsAdd() {
        const auto lines =
            linesOf("\xef\xbb\xbf{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"ping\"}\r\n\r\n \n", 100, 1);
        QCOMPARE(lines.size(), 1U);
        const mcp::Message message = mcp::readLine(lines[0]).messages.at(0);
        QVERIFY(!message.flaw);
        QCOMPARE(message.method, "ping");
    }

    void theLimitIsExactAndSparesTheNextLine() {
        const auto lines = linesOf("12345\n123456\nok", 5, 2);
        QCOMPARE(lines.size(), 3U);
        QVERIFY(!lines[0].tooLong);
        QVERIFY(lines[1].tooLong);
        QCOMPARE(lines[1].size, 6U);
        QCOMPARE(lines[2].text, "ok");
    }

    void aLongLineIsNotKept_data() {
        QTest::addColumn<QByteArray>("filler");
        for (const char* filler : {"x", "\"", "[", "1,", "]"})
            QTest::newRow(filler) << QByteArray(filler);
    }
    void aLongLineIsNotKept() {
        QFETCH(QByteArray, filler);
        const auto lines = linesOf(filler.repeated(500'000).toStdString(), 100, 4096);
        QVERIFY(lines.at(0).text.size() < 100'000);
    }

    void aLongCallKeepsItsIdAndToolWhereverTheyStand() {
        QVERIFY(rc::check([] {
            const std::string id = *punctuation();
            const json::object arguments{{"id", 99}, {"content", *punctuation() + std::string(300, 'x')}};
            std::vector<std::pair<std::string, json::value>> fields{
                {"jsonrpc", "2.0"},
                {"id", json::value(id)},
                {"method", "tools/call"},
                {"params", json::object{{"arguments", arguments}, {"name", "write_file"}}}};
            std::ranges::rotate(fields, fields.begin() + *rc::gen::inRange(0, 4));
            const mcp::Message message =
                messageOf(json::serialize(json::object(fields.begin(), fields.end())), 200);
            RC_ASSERT(message.flaw.has_value());
            RC_ASSERT(idOf(message) == json::serialize(json::value(id)));
            RC_ASSERT(textAt(message.params, "name") == "write_file");
        }));
    }

    void namesEachFlaw_data() {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<ErrorCode>("code");
        QTest::addColumn<QByteArray>("id");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* name, const QByteArray& line, ErrorCode code, const char* id,
                            const char* cause) {
            QTest::newRow(name) << line << code << QByteArray(id) << QByteArray(cause);
        };
        const auto callWith = [](const QByteArray& value) -> QByteArray {
            return R"({"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"a":)" + value +
                   R"(}},"id":7})";
        };
        row("prose", "hello", ErrorCode::Parse, "null", "not valid JSON");
        row("cut short", R"({"jsonrpc":"2.0","id":7,"method")", ErrorCode::Parse, "null", "not valid JSON");
        row("Latin-1", callWith("\"caf\xe9\""), ErrorCode::Parse, "7", "UTF-8");
        row("half a surrogate pair", callWith(R"("\ud83d")"), ErrorCode::Parse, "7", "not valid JSON");
        row("too deep", callWith(QByteArray(5000, '[') + QByteArray(5000, ']')), ErrorCode::Parse, "7",
            "nest");
        row("huge number", callWith("1e999"), ErrorCode::Parse, "7", "number");
        row("not an object", "42", ErrorCode::InvalidRequest, "null", "object");
        row("empty batch", "[]", ErrorCode::InvalidRequest, "null", "batch");
        row("huge batch", "[" + QByteArray("1,").repeated(1000) + "1]", ErrorCode::InvalidRequest, "null",
            "batch");
        row("no version", R"({"id":7,"method":"ping"})", ErrorCode::InvalidRequest, "7", "jsonrpc");
        row("no method", R"({"jsonrpc":"2.0","id":"a"})", ErrorCode::InvalidRequest, R"("a")", "method");
        row("null id", R"({"jsonrpc":"2.0","id":null,"method":"ping"})", ErrorCode::InvalidRequest, "null",
            "id");
        row("list as params", R"({"jsonrpc":"2.0","id":0,"method":"ping","params":[]})",
            ErrorCode::InvalidParams, "0", "params");
        row("call without an id", R"({"jsonrpc":"2.0","method":"tools/call"})", ErrorCode::InvalidRequest,
            "none", "id");
    }
    void namesEachFlaw() {
        QFETCH(QByteArray, line);
        QFETCH(ErrorCode, code);
        QFETCH(QByteArray, id);
        QFETCH(QByteArray, cause);
        const mcp::Message message = messageOf(line.toStdString());
        QVERIFY(message.flaw);
        QCOMPARE(message.flaw->code, code);
        QCOMPARE(idOf(message), id.toStdString());
        VERIFY_CONTAINS(message.flaw->message, cause.toStdString());
    }

    void aResponseGetsNoAnswer() {
        const mcp::Message message = messageOf(R"({"jsonrpc":"2.0","id":1,"result":{}})");
        QVERIFY(!message.id && !message.flaw);
    }

    void aDamagedRequestIsReadOrAnswered() {
        QVERIFY(rc::check([] {
            std::string line =
                R"({"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"arguments":{"a":[1]}}})";
            const auto place = *rc::gen::inRange<std::size_t>(0, line.size());
            line.replace(place, *rc::gen::inRange<std::size_t>(0, 4), *rc::gen::arbitrary<std::string>());
            const mcp::Received received = mcp::readLine({line, line.size()});
            for (const mcp::Message& message : received.messages) {
                RC_ASSERT(message.flaw || !message.method.empty());
                RC_ASSERT(message.flaw || protocol::isUtf8(line));
            }
        }));
    }

    void negotiatesOnlyRevisionsThatHaveAHandshake() {
        const auto answerTo = [](const char* wanted) {
            return nameOf(mcp::negotiate({{"protocolVersion", wanted}}));
        };
        QVERIFY(answerTo("2024-11-05") == "2024-11-05");
        QVERIFY(answerTo("2026-07-28") == "2025-11-25");
        QVERIFY(answerTo("1999-01-01") == "2025-11-25");
    }
};

GATEHOUSE_TEST(McpReading)

} // namespace gatehouse::test

#include "reading_test.moc"
