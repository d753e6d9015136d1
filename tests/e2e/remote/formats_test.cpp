#include "broker/gateway/pin_file.h"
#include "broker/gateway/remote/event_stream.h"
#include "broker/gateway/remote/routing_headers.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace gatehouse::gateway {

using namespace std::string_literals;
using test::must;

class EventStreams : public QObject {
    Q_OBJECT

    using Events = std::vector<StreamEvent>;

    static Result<Events> readInSteps(std::string_view text, std::size_t step, Bookmark& bookmark,
                                      std::size_t largest = 1000) {
        EventStream stream(bookmark, largest);
        Events all;
        for (std::size_t at = 0; at < text.size(); at += step) {
            Events some = TRY(stream.take(text.substr(at, step)));
            all.insert(all.end(), some.begin(), some.end());
        }
        return all;
    }

private slots:
    void readsEachKindOfLine() {
        Bookmark bookmark;
        const std::string text = "\xEF\xBB\xBF"
                                 "data:é\r\n: comment\rdata\ndata:  two\nid: 7\nretry: 250\nother: x\n\n"
                                 "event: endpoint\ndata: a:b\nid: bad\0\nretry: 1x\n\n"
                                 "event: without data\n\ndata: last\n\nid: 8\ndata: unfinished\n"s;
        const Events expected{{"message", "é\n\n two"}, {"endpoint", "a:b"}, {"message", "last"}};
        QVERIFY(must(readInSteps(text, 1, bookmark)) == expected);
        QCOMPARE(bookmark.lastId, "7");
        QCOMPARE(bookmark.retry.value().count(), 250);

        QCOMPARE(must(readInSteps("data: resumed\n\n", 99, bookmark)).size(), 1U);
        QCOMPARE(bookmark.lastId, "7");
        must(readInSteps("id:" + std::string(EventStream::kLongestId + 1, '9') + "\n\n", 99, bookmark, 9999));
        QCOMPARE(bookmark.lastId, "");
    }

    void givesBackWhatWasWrittenHoweverItIsCut() {
        const std::vector<std::string> words{"", " ", ":", "data:", "é", "{}", "\0"s, "\xff", "id: 1"};
        QVERIFY(rc::check([&] {
            const std::string end = *rc::gen::element<std::string>("\n", "\r", "\r\n");
            Events written(*rc::gen::inRange<std::size_t>(1, 6), StreamEvent{"message"});
            std::string text;
            for (StreamEvent& event : written) {
                for (int lines = *rc::gen::inRange(1, 4); lines > 0; --lines) {
                    const std::string line = *rc::gen::elementOf(words) + *rc::gen::elementOf(words);
                    event.data += lines > 1 ? line + '\n' : line;
                    text += fmt::format("data: {0}{1}:{0}{1}", line, end);
                }
                text += end;
            }
            Bookmark bookmark;
            RC_ASSERT(must(readInSteps(text, *rc::gen::inRange<std::size_t>(1, 40), bookmark)) == written);
        }));
    }

    void readsNoiseAlikeHoweverItIsCut() {
        const std::vector<std::string> words{"\n", "\r",    "\n\n", "data",  "data:",        "id:", ":",
                                             " ",  "event", "7",    "retry", "\xEF\xBB\xBF", "\0"s};
        QVERIFY(rc::check([&] {
            std::string text;
            for (const auto& word : *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(words)))
                text += word;
            Bookmark whole;
            Bookmark cut;
            const auto expected = readInSteps(text, text.size() + 1, whole, 20);
            const auto actual = readInSteps(text, *rc::gen::inRange<std::size_t>(1, 5), cut, 20);
            RC_ASSERT(actual.has_value() == expected.has_value());
            if (actual) RC_ASSERT(*actual == *expected);
            RC_ASSERT(cut.lastId == whole.lastId);
        }));
    }

    void boundsAnEventButNotAStream() {
        Bookmark bookmark;
        const std::string fits = "data: " + std::string(10, 'x') + "\n\n";
        QCOMPARE(must(readInSteps(fits + fits + fits, 7, bookmark, 10)).size(), 3U);
        QVERIFY(!readInSteps("data: 12345\ndata: 67890\n", 7, bookmark, 10));
        QVERIFY(!readInSteps(std::string(100, ':'), 7, bookmark, 10));
    }
};

class McpHeaders : public QObject {
    Q_OBJECT

private slots:
    void leaveOutAToolWithAForbiddenMark() {
        for (const char* properties :
             {R"({"a": {"x-mcp-header": ""}})", R"({"a": {"x-mcp-header": "Two words"}})",
              R"({"a": {"x-mcp-header": 7}})", R"({"a": {"x-mcp-header": "A", "type": "number"}})",
              R"({"a": {"x-mcp-header": "Same"}, "b": {"x-mcp-header": "SAME"}})",
              R"({"a": {"items": {"x-mcp-header": "A"}}})", R"({"a": {"oneOf": [{"x-mcp-header": "A"}]}})"}) {
            const auto toolWith = [](const char* name, const char* members) {
                return must(parseJson(
                    fmt::format(R"({{"name": "{}", "inputSchema": {{"properties": {}}}}})", name, members)));
            };
            json::array tools{
                toolWith("bad", properties),
                toolWith("good", R"({"x-mcp-header": {"x-mcp-header": "A", "type": "integer"}})")};
            QCOMPARE(RoutingHeaders().learn(tools), std::vector<std::string>{"bad"});
            QCOMPARE(tools.size(), 1U);
            QCOMPARE(textAt(tools[0].as_object(), "name"), "good");
        }
    }

    void repeatTheMarkedArguments() {
        RoutingHeaders routing;
        json::value tools = must(parseJson(R"([{"name": "café", "inputSchema": {"properties": {
            "plain": {}, "count": {"x-mcp-header": "Count"}, "none": {"x-mcp-header": "None"},
            "text": {"x-mcp-header": "Text"}, "deep": {"properties": {"on": {"x-mcp-header": "On"}}}}}}])"));
        QVERIFY(routing.learn(tools.as_array()).empty());
        const json::object arguments{
            {"plain", 1}, {"count", 42.0}, {"none", nullptr}, {"text", "a\r\nb"}, {"deep", {{"on", true}}}};
        const json::object call{{"method", "tools/call"},
                                {"params", {{"name", "café"}, {"arguments", arguments}}}};
        QCOMPARE(net::formatHeaders(routing.of(call)),
                 "Mcp-Method: tools/call\r\nMcp-Name: =?base64?Y2Fmw6k=?=\r\nMcp-Param-Count: 42\r\n"
                 "Mcp-Param-Text: =?base64?YQ0KYg==?=\r\nMcp-Param-On: true\r\n\r\n");
        const json::object read{{"method", "resources/read"}, {"params", {{"uri", "file:///a b"}}}};
        QCOMPARE(net::formatHeaders(routing.of(read)),
                 "Mcp-Method: resources/read\r\nMcp-Name: file:///a b\r\n\r\n");
    }
};

class PinFiles : public QObject {
    Q_OBJECT

    static std::string digestOf(std::string_view tool) { return digestOfTool(must(parseObject(tool))); }

private slots:
    void tellMeaningFromSpelling() {
        const std::string usual = digestOf(R"({"name": "a", "inputSchema": {"x": 1, "y": ["1", 2]}})");
        QCOMPARE(
            digestOf(
                R"({"inputSchema": {"y": ["1", 2.0], "x": 1}, "name": "a", "title": null, "_meta": {}})"),
            usual);
        for (const char* schema : {R"({"x": 1, "y": [2, "1"]})", R"({"x": 1, "y": [1, 2]})",
                                   R"({"x": 1, "y": ["1", 2], "_meta": {}})"})
            QVERIFY(digestOf(fmt::format(R"({{"name": "a", "inputSchema": {}}})", schema)) != usual);
        for (const char* key : {"title", "description", "inputSchema", "outputSchema", "annotations"}) {
            const json::object bare{{"name", "a"}};
            const json::object fuller{{"name", "a"}, {key, "x"}};
            QVERIFY2(digestOfTool(bare) != digestOfTool(fuller) && !hasSamePinnedPart(bare, fuller), key);
        }
    }

    void stayInTheirFolder() { QCOMPARE(pinFileOf("../grants"), "pins/___grants.json"); }

    void areBounded() {
        ServerPins pins{{"a", {{{"name", "a"}, {"description", std::string(16 << 20, 'x')}}, "digest"}}};
        VERIFY_CONTAINS(formatPins(pins, "far.json").error().message, "move far.json away");
        pins.clear();
        for (int number = 0; number < 10000; ++number)
            pins[std::to_string(number)];
        QVERIFY(formatPins(pins, "far.json"));
        pins["one more"];
        QVERIFY(!formatPins(pins, "far.json"));
    }

    void areRefusedUnlessWhole() {
        const test::Scratch folder;
        QVERIFY(must(loadPins(folder.path("missing"))).empty());
        for (const char* text :
             {"", "{}", R"({"version": 1})", R"({"version": 1, "tools": [{"digest": "1"}]})"})
            VERIFY_CONTAINS(loadPins(folder.write("pins", text)).error().message, "move the file away");
        VERIFY_CONTAINS(loadPins(folder.write("pins", R"({"version": 2})")).error().message,
                        "newer Gatehouse");
    }
};

GATEHOUSE_TEST(EventStreams)
GATEHOUSE_TEST(McpHeaders)
GATEHOUSE_TEST(PinFiles)

} // namespace gatehouse::gateway

#include "formats_test.moc"
