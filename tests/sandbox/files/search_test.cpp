#include "tests/sandbox/files/file_tools.h"

#include <rapidcheck.h>

#include <sys/stat.h>

namespace gatehouse::test {

class SearchFilesTest : public QObject {
    Q_OBJECT

    /// "PATH:LINE" for each match.
    static std::string placesIn(const FileReply& reply) {
        std::string places = reply.error();
        for (const json::value& match : arrayAt(reply.facts(), "matches"))
            places += fmt::format("{}{}:{}", places.empty() ? "" : " ", textAt(match.as_object(), "path"),
                                  integerAt(match.as_object(), "line").value_or(0));
        return places;
    }
    static std::string found(const FileTools& tools, std::string_view pattern, std::string_view path = ".") {
        return placesIn(tools.ask(FileOperation::Search, path, {{"pattern", pattern}}));
    }

private slots:
    void listsSortedWithKindAndSize() {
        const FileTools tools;
        tools.write("b.txt", "12345");
        tools.folder("a");
        tools.link("c", "b.txt");
        ::mkfifo(tools.path("d\ne").c_str(), 0600);
        const FileReply reply = tools.ask(FileOperation::List, ".");
        QCOMPARE(json::serialize(reply.facts().at("entries")),
                 R"([{"name":"a","kind":"directory","size":0},{"name":"b.txt","kind":"file","size":5},)"
                 R"({"name":"c","kind":"symlink","size":0},{"name":"d\ne","kind":"other","size":0}])");
        QCOMPARE(reply.text(), "a/\nb.txt (5 bytes)\nc -> b.txt\n\"d\\ne\" (pipe, socket or device)\n");
        VERIFY_CONTAINS(tools.ask(FileOperation::List, "a").text(), "is empty");
        VERIFY_CONTAINS(tools.ask(FileOperation::List, "b.txt").error(), "Not a directory");
    }

    void capsAListing() {
        const FileTools tools;
        for (int index = 0; index < 1000; ++index)
            tools.write(std::to_string(index), "");
        QVERIFY(!tools.ask(FileOperation::List, ".").truncated());
        tools.write("one more", "");
        const FileReply reply = tools.ask(FileOperation::List, ".");
        QVERIFY(reply.truncated());
        QCOMPARE(arrayAt(reply.facts(), "entries").size(), 1000U);
    }

    void findsEachLineOnce() {
        const FileTools tools;
        tools.write("src/b.c", "none\nneedle needle\n\nNeedle");
        tools.write("a.txt", "\uFEFFneedle\r\n");
        QCOMPARE(tools.ask(FileOperation::Search, ".", {{"pattern", "needle"}}).text(),
                 "a.txt:1:needle\nsrc/b.c:2:needle needle\n");
        QCOMPARE(found(tools, "(?i)^needle$"), "a.txt:1 src/b.c:4");
        QCOMPARE(found(tools, "^$"), "src/b.c:3");
        QCOMPARE(found(tools, "none", "src/b.c"), "src/b.c:1");
        QCOMPARE(found(tools, R"(none\s+needle)"), "");
    }

    void skipsLinksBinariesPipesAndGit() {
        const FileTools tools;
        const Scratch outside;
        tools.link("file-link", outside.write("secret", "needle"));
        tools.link("folder-link", outside.path());
        tools.write(".git/config", "needle");
        tools.write("binary", std::string("needle\0", 7));
        ::mkfifo(tools.path("pipe").c_str(), 0600);
        tools.write(".hidden", "needle");
        QCOMPARE(found(tools, "needle"), ".hidden:1");
        QCOMPARE(found(tools, "needle", outside.path()), outside.path("secret") + ":1");
        VERIFY_CONTAINS(found(tools, "needle", "/proc"), "does not enter");
    }

    void filtersByGlob_data() {
        QTest::addColumn<QString>("places");
        QTest::newRow("*.c") << "a.c:1 src/b.c:1 src/deep/é.c:1";
        QTest::newRow("src/*.c") << "src/b.c:1";
        QTest::newRow("src/**/*.c") << "src/b.c:1 src/deep/é.c:1";
        QTest::newRow("./a.?") << "a.c:1";
        QTest::newRow("[a-b].{c,h}") << "a.c:1 src/b.c:1 src/b.h:1";
        QTest::newRow("[!ab].c") << "src/deep/é.c:1";
        QTest::newRow("{a,src}[+-9]{c,b.c}") << "a.c:1"; // the range spans "/"
        QTest::newRow("[a-].c") << "a.c:1";
        QTest::newRow("é.*") << "src/deep/é.c:1";
        QTest::newRow("!*.c") << "src/b.h:1";
    }
    void filtersByGlob() {
        QFETCH(QString, places);
        const FileTools tools;
        for (const char* name : {"a.c", "src/b.c", "src/b.h", "src/deep/é.c"})
            tools.write(name, "x");
        QCOMPARE(placesIn(tools.ask(FileOperation::Search, ".",
                                    {{"pattern", "x"}, {"glob", QTest::currentDataTag()}})),
                 places.toStdString());
    }

    void explainsBadPatterns() {
        const FileTools tools;
        VERIFY_CONTAINS(found(tools, "(open"), "missing ): (open");
        VERIFY_CONTAINS(found(tools, "a(?=b)"), "look-around");
        for (const char* glob : {"*.{c", "[a"})
            VERIFY_CONTAINS(tools.ask(FileOperation::Search, ".", {{"pattern", "x"}, {"glob", glob}}).error(),
                            "without its");
    }

    void capsMatchesAndLines() {
        const FileTools tools;
        tools.write("exact", repeated("hit\n", 200));
        QVERIFY(!tools.ask(FileOperation::Search, ".", {{"pattern", "hit"}}).truncated());
        tools.write("wide", repeated("é", 500000) + "hit" + repeated("é", 500000));
        const FileReply all = tools.ask(FileOperation::Search, ".", {{"pattern", "hit"}});
        QVERIFY(all.truncated());
        QCOMPARE(arrayAt(all.facts(), "matches").size(), 200U);

        const std::string excerpt = tools.ask(FileOperation::Search, "wide", {{"pattern", "hit"}}).text();
        QCOMPARE(excerpt, "wide:1:…" + repeated("é", 50) + "hit" + repeated("é", 148) + "…\n");
    }

    void numbersLinesWhateverTheirLength() {
        const FileTools tools;
        QVERIFY(rc::check([&] {
            const std::string ending = *rc::gen::element<std::string>("\n", "\r\n");
            std::string content;
            std::string expected;
            for (int line = 1; line <= 5; ++line) {
                // Around the size of the window, so that its edge falls in every kind of place.
                const int length = *rc::gen::element(0, 100, 256 * 1024 - 8) + *rc::gen::inRange(0, 10);
                const bool hit = *rc::gen::arbitrary<bool>();
                content +=
                    std::string(static_cast<std::size_t>(length), 'x') + (hit ? "end" : "end.") + ending;
                if (hit) expected += fmt::format("{}file:{}", expected.empty() ? "" : " ", line);
            }
            tools.write("file", content);
            RC_ASSERT(found(tools, "end$") == expected);
        }));
    }
};

GATEHOUSE_TEST(SearchFilesTest)

} // namespace gatehouse::test

#include "search_test.moc"
