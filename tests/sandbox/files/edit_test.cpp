#include "sandbox/files/replace.h"
#include "tests/sandbox/files/file_tools.h"

#include <rapidcheck.h>

#include <sys/stat.h>

namespace gatehouse::test {

class EditFileTest : public QObject {
    Q_OBJECT

    static FileReply edit(const FileTools& tools, std::string_view from, std::string_view to,
                          bool all = false) {
        return tools.ask(FileOperation::Edit, "file",
                         {{"old_text", from}, {"new_text", to}, {"replace_all", all}});
    }

private slots:
    void writeMakesParents() {
        const FileTools tools;
        QCOMPARE(tools.ask(FileOperation::Write, "a/b c/new", {{"content", "hello"}}).text(),
                 "Created a/b c/new (5 bytes).");
        QCOMPARE(tools.read("a/b c/new"), "hello");
        VERIFY_CONTAINS(tools.ask(FileOperation::Write, "a/b c/new/below", {{"content", ""}}).error(),
                        "Not a directory");
    }

    void writeKeepsTheFileAndItsMode() {
        const FileTools tools;
        const std::string path = tools.write("script", "a longer first version");
        ::chmod(path.c_str(), 0751);
        struct stat before{};
        struct stat after{};
        ::stat(path.c_str(), &before);
        for (const std::string content : {"short", "", "longer than any version before it"}) {
            VERIFY_CONTAINS(tools.ask(FileOperation::Write, "script", {{"content", content}}).text(),
                            "Replaced");
            QCOMPARE(tools.read("script"), content);
        }
        ::stat(path.c_str(), &after);
        QCOMPARE(after.st_ino, before.st_ino);
        QCOMPARE(after.st_mode, before.st_mode);
    }

    void needsOneMatchUnlessToldOtherwise() {
        const FileTools tools;
        tools.write("file", "one\nsame\nsame\n");
        VERIFY_CONTAINS(edit(tools, "same", "other").error(), "matches 2 places in file (lines 2, 3)");
        QCOMPARE(tools.read("file"), "one\nsame\nsame\n");
        QCOMPARE(edit(tools, "one", "1").text(), "Made 1 replacement in file, at line 1.");
        QCOMPARE(integerAt(edit(tools, "same", "same same", true).facts(), "replacements"), 2);
        QCOMPARE(tools.read("file"), "1\nsame same\nsame same\n");
    }

    void explainsWhatCannotBeDone() {
        const FileTools tools;
        tools.write("file", "aaa\n\tif (ready)\n\t\tgo();\n");
        VERIFY_CONTAINS(edit(tools, "aa", "b").error(), "matches 2 places");
        VERIFY_CONTAINS(edit(tools, "absent", "x").error(), "not found");
        VERIFY_CONTAINS(edit(tools, "  if (ready)\n    go();", "x").error(), "first line is at line 2");
        VERIFY_CONTAINS(edit(tools, "", "x").error(), "write_file");
        VERIFY_CONTAINS(edit(tools, "go", "go").error(), "the same");
        tools.write("file", std::string(2000, 'a'));
        VERIFY_CONTAINS(edit(tools, "a", std::string(100000, 'b'), true).error(), "larger than");
        QCOMPARE(tools.read("file"), std::string(2000, 'a'));
    }

    void keepsLineEndings_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("after");
        QTest::newRow("across lines") << "a\r\nb\r\nc\r\n" << "a\nb" << "x\ny\nz" << "x\r\ny\r\nz\r\nc\r\n";
        QTest::newRow("one line to two") << "a\r\nb" << "b" << "b\nc" << "a\r\nb\r\nc";
        QTest::newRow("from a line's end") << "a\r\nb\r\n" << "\nb" << "" << "a\r\n";
        QTest::newRow("mixed") << "a\r\nb\nc\r\n" << "b" << "b\nb" << "a\r\nb\nb\nc\r\n";
        QTest::newRow("sent as CRLF") << "a\r\nb\r\n" << "a\r\n" << "a\n" << "a\nb\r\n";
    }
    void keepsLineEndings() {
        QFETCH(QString, before);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, after);
        const FileTools tools;
        tools.write("file", before.toStdString());
        QCOMPARE(edit(tools, from.toStdString(), to.toStdString()).error(), "");
        QCOMPARE(tools.read("file"), after.toStdString());
    }

    void keepsTheByteOrderMark() {
        const FileTools tools;
        for (const char* from : {"first\n", "\uFEFFfirst\n"}) {
            tools.write("file", "\uFEFFfirst\r\nsecond\r\n");
            edit(tools, from, "1st\n");
            QCOMPARE(tools.read("file"), "\uFEFF1st\r\nsecond\r\n");
        }
    }

    void agreesWithAPlainReplacementOnEitherEnding() {
        QVERIFY(rc::check([] {
            const auto text = rc::gen::container<std::string>(rc::gen::element('a', 'b', '\n'));
            const auto bytes = [](const std::string& each) { return QByteArray::fromStdString(each); };
            const std::string content = *text + "\n";
            const std::string from = content.substr(*rc::gen::inRange<std::size_t>(0, content.size()), 3);
            const std::string to = *rc::gen::resize(5, text) + "c";
            QByteArray expected = bytes(content).replace(bytes(from), bytes(to));
            const auto replaced = [&](const QByteArray& file) {
                return must(sandbox::files::replaceIn(file.toStdString(), {from, to, true}, "file")).content;
            };
            RC_ASSERT(replaced(bytes(content)) == expected.toStdString());
            RC_ASSERT(replaced(bytes(content).replace("\n", "\r\n")) ==
                      expected.replace("\n", "\r\n").toStdString());
        }));
    }
};

GATEHOUSE_TEST(EditFileTest)

} // namespace gatehouse::test

#include "edit_test.moc"
