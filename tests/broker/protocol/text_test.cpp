#include "broker/protocol/text.h"
#include "tests/broker/protocol/generators.h"
#include "tests/support/suite.h"

#include <QProcess>

#include <boost/json/parse.hpp>

namespace gatehouse::protocol {

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void mendsOnlyWhatIsNotUtf8() {
        QCOMPARE(toUtf8("é\xff€"), "é\uFFFD€");
        QVERIFY(rc::check([] {
            const std::string bytes = *test::awkwardBytes();
            RC_ASSERT(isUtf8(bytes) == QByteArrayView(bytes).isValidUtf8());
            RC_ASSERT(QByteArray::fromStdString(toUtf8(bytes)).isValidUtf8());
            RC_ASSERT((toUtf8(bytes) == bytes) == isUtf8(bytes));
        }));
    }

    void cutsBetweenCharacters() {
        QVERIFY(rc::check([] {
            const std::string text = toUtf8(*test::awkwardBytes());
            const auto limit = *rc::gen::inRange<std::size_t>(0, text.size() + 1);
            const std::string_view cut = cutAtCharacter(text, limit);
            RC_ASSERT(isUtf8(cut));
            RC_ASSERT(cut.size() <= limit && cut.size() + 3 >= limit);
        }));
    }

    void escapesWhatCouldDeceive() {
        QCOMPARE(printable("naïve 日本語 😀"), "naïve 日本語 😀");
        QCOMPARE(printable("\x1b[2J\r\n\t\xff"), R"(\x1b[2J\r\n\t\xff)");
        QCOMPARE(printable("a\n\tb\r", Layout::Paragraph), "a\n\tb\\r");
        for (const char32_t code :
             {0x9b, 0xa0, 0x200b, 0x2028, 0x202e, 0x2066, 0x2800, 0x3164, 0xfe0f, 0xe0041})
            QCOMPARE(printable(QString::fromUcs4(&code, 1).toStdString()),
                     fmt::format("\\u{{{:04x}}}", std::uint32_t{code}));
        QVERIFY(rc::check([] {
            const std::string shown = printable(*test::awkwardBytes());
            RC_ASSERT(isUtf8(shown));
            RC_ASSERT(
                std::ranges::none_of(shown, [](unsigned char byte) { return byte < 0x20 || byte == 0x7f; }));
            RC_ASSERT(printable(shown) == shown);
        }));
    }

    void portableJsonIsStrictAndLosesNothing() {
        QVERIFY(rc::check([] {
            const std::string bytes = *test::awkwardBytes();
            json::object object{
                {"path", bytes}, {"list", json::array{bytes, 1}}, {"inner", json::object{{bytes, bytes}}}};
            makePortable(object);
            json::error_code problem;
            json::parse(json::serialize(object), problem);
            RC_ASSERT(!problem.failed());
            RC_ASSERT((isUtf8(bytes) ? textAt(object, "path")
                                     : fromBase64(textAt(object, "path_base64")).value()) == bytes);
        }));
    }

    void printableJsonEscapesAndReadsBack() {
        QCOMPARE(printableJson(json::array{"é\x7f\u202e\U000e0041"}), R"(["é\u007f\u202e\udb40\udc41"])");
        QVERIFY(rc::check([] {
            const std::string text = toUtf8(*test::awkwardBytes());
            const std::string line = printableJson(json::value(text));
            RC_ASSERT(printable(line) == line);
            RC_ASSERT(std::string(json::parse(line).as_string()) == text);
        }));
    }

    void base64HasOneSpelling() {
        QVERIFY(rc::check([] {
            const std::string bytes = *test::awkwardBytes();
            RC_ASSERT(toBase64(bytes) == QByteArray::fromStdString(bytes).toBase64().toStdString());
            RC_ASSERT(fromBase64(toBase64(bytes)).value() == bytes);
        }));
        for (const char* text : {"Q", "QQ", "QR==", "QQ==QQ==", "QQ= =", "QUJD\n", "*"})
            QVERIFY2(!fromBase64(text), text);
    }

    void aShellReadsBackItsWords() {
        QCOMPARE(shellLine({"ls", "-l", "a b", ""}), "ls -l 'a b' ''");
        const std::vector<std::string> words{"it's", "$HOME", "`id`", "*",     "~",     "a\nb",
                                             "\\",   "\"",    "#",    "{a,b}", "é\xff", ""};
        std::string expected;
        for (const std::string& word : words)
            expected += word + '|';
        QProcess shell;
        shell.start("/bin/bash", {});
        shell.write(QByteArray::fromStdString("printf '%s|' " + shellLine(words)));
        shell.closeWriteChannel();
        QVERIFY(shell.waitForFinished());
        QCOMPARE(shell.readAllStandardOutput().toStdString(), expected);
    }

    void aFirstWordIsNeverAnAssignment() { QCOMPARE(shellLine({"A=b", "--c=d"}), "'A=b' --c=d"); }

    void idsGrow() {
        std::string last = newId('c');
        QCOMPARE(last.size(), 14U);
        for (int count = 0; count < 10000; ++count) {
            const std::string next = newId('c');
            QVERIFY(next > last && next.starts_with("c-"));
            last = next;
        }
    }
};

GATEHOUSE_TEST(TextTest)

} // namespace gatehouse::protocol

#include "text_test.moc"
