#include "broker/protocol/frame.h"
#include "broker/protocol/message.h"
#include "tests/broker/protocol/generators.h"
#include "tests/support/suite.h"

namespace gatehouse::protocol {

using test::must;

class FrameTest : public QObject {
    Q_OBJECT

private slots:
    void hasTheDocumentedLayout() {
        QCOMPARE(encodeFrame(Lane::Stdout, std::string(258, 'x')).substr(0, 6),
                 std::string("\0\0\1\2\2x", 6));
    }

    void survivesAnyCutOfTheStream() {
        QVERIFY(rc::check([] {
            const auto sent =
                *rc::gen::resize(20, rc::gen::container<std::vector<std::string>>(test::awkwardBytes()));
            std::string stream;
            for (const std::string& bytes : sent)
                stream += encodeFrame(static_cast<Lane>(bytes.size() % 4), bytes);
            const auto step = *rc::gen::inRange<std::size_t>(1, 40);
            FrameReader reader;
            std::vector<std::string> received;
            for (std::size_t at = 0; at < stream.size(); at += step) {
                reader.feed(std::string_view(stream).substr(at, step));
                while (const auto frame = must(reader.next())) {
                    RC_ASSERT(static_cast<std::size_t>(frame->lane) == frame->bytes.size() % 4);
                    received.push_back(frame->bytes);
                }
            }
            RC_ASSERT(received == sent);
        }));
    }

    void goesOnAfterALargeFrame() {
        FrameReader reader;
        for (const std::string& bytes : {std::string(1 << 20, 'x'), std::string("small")}) {
            reader.feed(encodeFrame(Lane::Stdin, bytes));
            QVERIFY(must(reader.next()).value().bytes == bytes);
        }
    }

    void judgesAFrameByItsHeaderAlone() {
        const auto afterHeader = [](std::string_view header) {
            FrameReader reader;
            reader.feed(header);
            return reader.next();
        };
        QVERIFY(!must(afterHeader({"\4\0\0\0\0", 5})));
        VERIFY_CONTAINS(afterHeader({"\4\0\0\1\0", 5}).error().message, "over the limit");
        VERIFY_CONTAINS(afterHeader({"\0\0\0\0\5", 5}).error().message, "not Gatehouse's protocol");
    }

    void jsonCarriesAnyBytes() {
        QVERIFY(rc::check([] {
            const std::string bytes = *test::awkwardBytes();
            RC_ASSERT(textAt(must(parseObject(json::serialize(json::object{{"text", bytes}}))), "text") ==
                      bytes);
        }));
    }

    void jsonIsBounded() {
        QVERIFY(parseJson(std::string(kMaxJsonDepth, '[') + std::string(kMaxJsonDepth, ']')));
        VERIFY_CONTAINS(parseJson(std::string(100000, '[')).error().message, "nest at most");
        QVERIFY(!parseObject("[]"));
        const json::object numbers =
            must(parseObject(R"({"whole": 2.0, "part": 2.5, "huge": 1e30, "text": "2"})"));
        QCOMPARE(integerAt(numbers, "whole"), 2);
        for (const char* key : {"part", "huge", "text", "absent"})
            QVERIFY2(!integerAt(numbers, key), key);
    }

    void repliesKeepResultsAndFaults() {
        QVERIFY(must(openReply(makeReply(1, json::value(nullptr)))).is_null());
        const Error error = openReply(makeReply(1, refuse("no"))).error();
        QCOMPARE(error.message, "no");
        QCOMPARE(error.fault, Fault::Refused);
        QCOMPARE(openReply({{"error", "odd"}, {"fault", 99}}).error().fault, Fault::Failed);
    }
};

GATEHOUSE_TEST(FrameTest)

} // namespace gatehouse::protocol

#include "frame_test.moc"
