#include "sandbox/os/files.h"
#include "tests/sandbox/files/file_tools.h"
#include "tests/support/sanitized.h"

#include <QProcess>

namespace gatehouse::test {

class FileGuardsTest : public QObject {
    Q_OBJECT

    static constexpr std::array kOperations{FileOperation::Read, FileOperation::Write, FileOperation::Edit,
                                            FileOperation::List, FileOperation::Search};

    static json::object anyArguments() {
        return {
            {"content", "changed"}, {"old_text", "secret"}, {"new_text", "changed"}, {"pattern", "secret"}};
    }

    /// Runs the real program, from a shell that has set `limits`.
    static FileReply runProgram(const std::string& request, const QString& limits) {
        QProcess program;
        program.start("/bin/bash", {"-c", limits + R"( && exec "$0")", GATEHOUSE_FILES_PROGRAM});
        program.write(QByteArray::fromStdString(request));
        program.closeWriteChannel();
        program.waitForFinished();
        return {must(parseObject(program.readAllStandardOutput().toStdString()))};
    }

private slots:
    void aLinkOnlySaysWhereItLeads() {
        const FileTools tools;
        const Scratch outside;
        tools.link("file", outside.write("key", "secret"));
        tools.link("folder", outside.path());
        tools.link("dangling", outside.path("new/file"));
        for (const FileOperation operation : kOperations)
            for (const auto& [name, place] :
                 {std::pair("file", "key"), {"folder/key", "key"}, {"dangling", "new/file"}})
                QCOMPARE(json::serialize(tools.ask(operation, name, anyArguments()).whole),
                         json::serialize(json::object{{"leads_to", outside.path(place)}}));
        QCOMPARE(outside.read("key"), "secret");
        QVERIFY(!outside.has("new"));

        tools.link("loop", "loop");
        QCOMPARE(integerAt(tools.ask(FileOperation::Read, "loop").whole, "errno"), ELOOP);
    }

    void onlyRegularFilesAreOpened() {
        const FileTools tools;
        QCOMPARE(::mkfifo(tools.path("pipe").c_str(), 0600), 0);
        for (const FileOperation operation :
             {FileOperation::Read, FileOperation::Write, FileOperation::Edit}) {
            VERIFY_CONTAINS(tools.ask(operation, "pipe", anyArguments()).error(), "is a pipe");
            VERIFY_CONTAINS(tools.ask(operation, "/dev/zero", anyArguments()).error(), "is a device");
            VERIFY_CONTAINS(tools.ask(operation, ".", anyArguments()).error(), "is a folder");
        }
        VERIFY_CONTAINS(tools.ask(FileOperation::List, "pipe").error(), "Not a directory");
        VERIFY_CONTAINS(tools.ask(FileOperation::Search, "pipe", anyArguments()).error(), "neither");
    }

    void refusesMalformedRequests() {
        const FileTools tools;
        tools.write("key", "secret");
        const auto errorOf = [](std::string_view request) {
            return textAt(sandbox::files::answer(request), "error");
        };
        VERIFY_CONTAINS(errorOf("{"), "not valid JSON");
        VERIFY_CONTAINS(errorOf(R"({"operation": "format", "path": "/"})"), "not a file operation");
        VERIFY_CONTAINS(errorOf(R"({"operation": "read_file", "path": "/usr/../etc"})"), "not a normal");
        VERIFY_CONTAINS(tools.ask(FileOperation::Read, std::string("key\0.txt", 8)).error(), "NUL");
        VERIFY_CONTAINS(tools.ask(FileOperation::Write, repeated("deep/", 100000)).error(), "at most");
    }

    void aWriteThatRunsOutOfRoomChangesNothing() {
        const FileTools tools;
        const std::string before = "start " + std::string(3000, 'x');
        const std::string large(9000, 'y');
        const QString room = "ulimit -f 4";
        tools.write("file", before);
        for (const std::string& request :
             {tools.request(FileOperation::Edit, "file", {{"old_text", "start"}, {"new_text", large}}),
              tools.request(FileOperation::Write, "file", {{"content", large}}),
              tools.request(FileOperation::Write, "new", {{"content", large}})}) {
            VERIFY_CONTAINS(runProgram(request, room).error(), "nothing was changed");
            QCOMPARE(tools.read("file"), before);
            QVERIFY(!tools.has("new"));
        }
        // Here the failure comes halfway through the old contents.
        tools.write("file", large);
        const std::string sameSize =
            tools.request(FileOperation::Write, "file", {{"content", std::string(9000, 'z')}});
        VERIFY_CONTAINS(runProgram(sameSize, room).error(), "nothing was changed");
        QCOMPARE(tools.read("file"), large);
        QCOMPARE(runProgram(sameSize, "true").error(), "");
    }

    void aHugeLineTakesLittleMemory() {
        if (kUnderAsan) QSKIP("ASan cannot start under a limit on address space");
        const FileTools tools;
        const Fd file = must(openFile(tools.write("file", std::string(10000, 'x')), O_WRONLY));
        QCOMPARE(::pwrite(file.get(), "\nlast\n", 6, 300 * 1024 * 1024), 6);
        const QString memory = "ulimit -v 100000";
        QCOMPARE(runProgram(tools.request(FileOperation::Read, "file", {{"offset", 2}}), memory).content(),
                 "last\n");
        QCOMPARE(runProgram(tools.request(FileOperation::Search, ".", {{"pattern", "last"}}), memory).text(),
                 "file:2:last\n");
    }
};

GATEHOUSE_TEST(FileGuardsTest)

} // namespace gatehouse::test

#include "guards_test.moc"
