#include "tests/sandbox/files/file_tools.h"

#include <QCryptographicHash>
#include <rapidcheck.h>

#include <unistd.h>

namespace gatehouse::test {

class ReadFileTest : public QObject {
    Q_OBJECT

    static std::string hashIn(const FileReply& reply) {
        return textAt(arrayAt(reply.whole, "read").at(0).as_object(), "sha256");
    }
    static std::string sha256Of(const std::string& bytes) {
        return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256)
            .toHex()
            .toStdString();
    }

private slots:
    void givesExactContent() {
        const FileTools tools;
        const std::string content = "\xef\xbb\xbfnaïve\r\n\tlatin \xe9\nno ending";
        tools.write("my notes/é.txt", content);
        const FileReply reply = tools.ask(FileOperation::Read, "my notes/é.txt");
        QCOMPARE(reply.content(), content);
        QCOMPARE(reply.text(), content);
        QVERIFY(!reply.truncated());
        QCOMPARE(hashIn(reply), sha256Of(content));
    }

    void saysHowToGoOn() {
        const FileTools tools;
        const std::string content = repeated("a line of a long file, well past the first chunk\n", 5000);
        tools.write("long", content);
        const FileReply first = tools.ask(FileOperation::Read, "long");
        QVERIFY(first.truncated());
        QCOMPARE(integerAt(first.facts(), "next_offset"), 2001);
        VERIFY_CONTAINS(first.text().substr(first.content().size()), "offset 2001");
        QCOMPARE(hashIn(first), sha256Of(content));
        QVERIFY(!tools.ask(FileOperation::Read, "long", {{"offset", 3001}}).truncated());
    }

    void pagesAddUpToTheFile() {
        const FileTools tools;
        QVERIFY(rc::check([&] {
            std::string content;
            for (const int length :
                 *rc::gen::container<std::vector<int>>(rc::gen::element(0, 1, 70, 65535, 100000)))
                content +=
                    std::string(static_cast<std::size_t>(content.size() > 700000 ? 1 : length), 'x') + '\n';
            content += *rc::gen::element<std::string>("", "tail");
            tools.write("file", content);
            const int limit = *rc::gen::inRange(5, 40);
            std::string joined;
            for (std::optional<std::int64_t> offset = 1; offset;) {
                const FileReply page =
                    tools.ask(FileOperation::Read, "file", {{"offset", *offset}, {"limit", limit}});
                RC_ASSERT(page.content().size() <= 256U * 1024);
                joined += page.content();
                offset = integerAt(page.facts(), "next_offset");
            }
            RC_ASSERT(joined == content);
        }));
    }

    void cutsAHugeLineBetweenCharacters() {
        const FileTools tools;
        tools.write("minified", repeated("€", 400000) + "\nnext\n");
        const FileReply reply = tools.ask(FileOperation::Read, "minified");
        QCOMPARE(reply.content(), repeated("€", 256 * 1024 / 3));
        QVERIFY(reply.truncated());
        VERIFY_CONTAINS(reply.text().substr(reply.content().size()), "Line 1 is cut");
        QCOMPARE(integerAt(reply.facts(), "next_offset"), 2);
        QCOMPARE(tools.ask(FileOperation::Read, "minified", {{"offset", 2}}).content(), "next\n");
    }

    void readsTheStartOfAHugeFileWithoutHashingIt() {
        const FileTools tools;
        QCOMPARE(::truncate(tools.write("log", repeated("entry\n", 3000)).c_str(), off_t{1} << 40), 0);
        const FileReply reply = tools.ask(FileOperation::Read, "log", {{"limit", 1}});
        QCOMPARE(reply.content(), "entry\n");
        QCOMPARE(hashIn(reply), "");
    }

    void explainsEmptyFilesAndBadRanges() {
        const FileTools tools;
        tools.write("empty", "");
        tools.write("two", "1\n2\n");
        VERIFY_CONTAINS(tools.ask(FileOperation::Read, "empty").text(), "is empty");
        VERIFY_CONTAINS(tools.ask(FileOperation::Read, "two", {{"offset", 3}}).error(), "has 2 lines");
        VERIFY_CONTAINS(tools.ask(FileOperation::Read, "two", {{"offset", 0}}).error(), "first line is 1");
        VERIFY_CONTAINS(tools.ask(FileOperation::Read, "two", {{"limit", -1}}).error(), "at least 1");
        QCOMPARE(tools.ask(FileOperation::Read, "two", {{"offset", 2}, {"limit", INT64_MAX}}).content(),
                 "2\n");
        const FileReply missing = tools.ask(FileOperation::Read, "missing");
        QCOMPARE(missing.error(), "cannot read missing: No such file or directory");
        QCOMPARE(integerAt(missing.whole, "errno"), ENOENT);
    }

    void givesImagesAsImages_data() {
        QTest::addColumn<QByteArray>("start");
        QTest::newRow("image/png") << QByteArray("\x89PNG\r\n\x1a\n");
        QTest::newRow("image/jpeg") << QByteArray("\xff\xd8\xff\xe0");
        QTest::newRow("image/gif") << QByteArray("GIF89a");
        QTest::newRow("image/webp") << QByteArray("RIFF1234WEBP");
    }
    void givesImagesAsImages() {
        QFETCH(QByteArray, start);
        const FileTools tools;
        const QByteArray bytes = start + QByteArray(100000, '\0');
        const std::string path = tools.write("picture", bytes.toStdString());
        const FileReply reply = tools.ask(FileOperation::Read, "picture");
        QCOMPARE(textAt(objectAt(reply.whole, "image"), "mimeType"), QTest::currentDataTag());
        QCOMPARE(textAt(objectAt(reply.whole, "image"), "data"), bytes.toBase64().toStdString());
        QCOMPARE(hashIn(reply), sha256Of(bytes.toStdString()));

        QCOMPARE(::truncate(path.c_str(), 5 * 1024 * 1024 + 1), 0);
        VERIFY_CONTAINS(tools.ask(FileOperation::Read, "picture").error(), "5 MiB");
    }

    void refusesOtherBinaryFiles() {
        const FileTools tools;
        tools.write("program", std::string("ELF\0\1", 5));
        tools.write("wide", std::string("\xff\xfeh\0i\0", 6));
        tools.write("essay", "GIF89a is an old format.\n");
        VERIFY_CONTAINS(tools.ask(FileOperation::Read, "program").error(), "binary file");
        VERIFY_CONTAINS(tools.ask(FileOperation::Read, "wide").error(), "iconv");
        VERIFY_CONTAINS(tools.ask(FileOperation::Read, "essay").content(), "old format");
    }
};

GATEHOUSE_TEST(ReadFileTest)

} // namespace gatehouse::test

#include "read_test.moc"
