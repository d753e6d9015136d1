#include "sandbox/os/channel.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "sandbox/os/process.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <csignal>

namespace gatehouse::test {

class OsTest : public QObject {
    Q_OBJECT

    static std::string pathFrom(std::vector<std::string> names) {
        std::string path;
        for (const std::string& name : *rc::gen::resize(
                 8, rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(std::move(names)))))
            path += "/" + name;
        return path;
    }

private slots:
    void normalisesPaths() {
        QCOMPARE(normalPath("a//b/./../c/", "/w"), "/w/a/c");
        QCOMPARE(normalPath("../../..", "/w"), "/");
        QCOMPARE(expandHome("~/a", "/h"), "/h/a");
        QCOMPARE(expandHome("~other", "/h"), "~other");
        QVERIFY(isWithin("/a/b", "/a") && isWithin("/a", "/a") && isWithin("/a", "/"));
        QVERIFY(!isWithin("/ab", "/a") && !isWithin("/a", "/a/b") && !isWithin("/a", ""));
        QVERIFY(rc::check([] {
            const std::string path = normalPath(pathFrom({"a", "b c", "...", "..", ".", ""}));
            RC_ASSERT(normalPath(path) == path);
            RC_ASSERT(!(path + "/").contains("/../"));
            RC_ASSERT(joinPath(parentOf(path), baseName(path)) == path);
            RC_ASSERT(joinPath(parentOf(path), relativeTo(path, parentOf(path))) == path);
        }));
    }

    void resolvesLinksAsTheKernelDoes() {
        const Scratch scratch;
        for (const char* folder : {"", "d/", "d/d/"}) {
            scratch.link(std::string(folder) + "deep", scratch.path("d/d"));
            scratch.link(std::string(folder) + "back", "deep/..");
            scratch.link(std::string(folder) + "here", ".");
        }
        QVERIFY(rc::check([&] {
            const std::string path = scratch.path() + pathFrom({"deep", "back", "here"});
            RC_ASSERT(must(resolveLinks(path)) ==
                      must(readLink(AT_FDCWD, pathOf(must(openFile(path, O_PATH))))));
        }));
        QCOMPARE(must(resolveLinks(scratch.path("deep/not/yet"))), scratch.path("d/d/not/yet"));
        QCOMPARE(resolveLinks(scratch.link("loop", "loop")).error().code, ELOOP);
    }

    void opensWithoutLinksOrEscapes() {
        const Scratch scratch;
        scratch.write("inside/file", "");
        scratch.write("outside", "");
        scratch.link("inside/link", "file");
        scratch.link("alias", "inside");
        const Fd folder = must(openNoLinks(scratch.path("inside"), O_PATH));
        QVERIFY(openBeneath(folder, "file", O_RDONLY));
        QCOMPARE(openBeneath(folder, "link", O_RDONLY).error().code, ELOOP);
        QCOMPARE(openBeneath(folder, "../outside", O_RDONLY).error().code, EXDEV);
        QCOMPARE(openNoLinks(scratch.path("alias/file"), O_RDONLY).error().code, ELOOP);
    }

    void aNulDoesNotShortenAPath() {
        const Scratch scratch;
        const std::string path = scratch.write("key", "") + std::string("\0.txt", 5);
        QVERIFY(!openFile(path, O_RDONLY));
        QVERIFY(!openNoLinks(path, O_RDONLY));
    }

    void readsWithinALimitAndReplacesWhole() {
        const Scratch scratch;
        const std::string path = scratch.write("file", "a longer old text");
        must(replaceFile(path, "12345"));
        QCOMPARE(must(readFile(path, 5)), "12345");
        QCOMPARE(readFile(path, 4).error().code, EFBIG);
        QCOMPARE(must(statusOf(must(openFile(path, O_PATH)))).st_mode & 0777, 0600U);
        ::mkfifo(scratch.path("pipe").c_str(), 0600);
        QCOMPARE(must(readFile(scratch.path("pipe"), 1)), "");
    }

    void removesATreeButNotWhatItLinksTo() {
        const Scratch scratch;
        scratch.write("kept/file", "");
        scratch.link("tree/locked/link", scratch.path("kept"));
        ::chmod(scratch.path("tree/locked").c_str(), 0);
        must(removeTree(scratch.path("tree")));
        QVERIFY(!scratch.has("tree") && scratch.has("kept/file"));
        QVERIFY(removeTree(scratch.path("never/there")));
    }

    void aChannelCarriesAnySizeWithItsDescriptors() {
        const auto [near, far] = must(Channel::makePair());
        const Pipe pipe = must(makePipe());
        for (const std::size_t size : {0, 16373, 16374, 1 << 20}) {
            must(near.send({{"text", std::string(size, 'x')}}, {pipe.writer.get()}));
            const Parcel parcel = must(far.receive());
            QCOMPARE(textAt(parcel.body, "text").size(), size);
            QCOMPARE(parcel.descriptors.size(), 1U);
            QCOMPARE(must(statusOf(parcel.descriptors[0])).st_ino, must(statusOf(pipe.writer)).st_ino);
        }
        QVERIFY(!near.send({}, std::vector<int>(Channel::kMaxDescriptors + 1, pipe.writer.get())));
    }

    void aChannelDeliversALastErrorAndThenCloses() {
        auto [near, far] = must(Channel::makePair());
        must(far.send({{"never", "read"}}));
        near.sendError({"no room", Fault::Failed, ENOSPC});
        near.close();
        QCOMPARE(far.receive().error().code, ENOSPC);
        QCOMPARE(far.receive().error().code, EPIPE);
        QCOMPARE(far.send({}).error().code, EPIPE);
    }

    void aChildGetsOnlyWhatItIsGiven() {
        const Fd stray(::fcntl(STDERR_FILENO, F_DUPFD, 50));
        Pipe pipe = must(makePipe());
        Process child = must(
            Process::start({.arguments = {"/bin/sh", "-c", "test -e /dev/fd/50 || echo $WORD $PWD; exit 7"},
                            .environment = {{"WORD", "hello"}},
                            .descriptors = {-1, pipe.writer.get()},
                            .folder = "/usr"}));
        pipe.writer.reset();
        QCOMPARE(must(readAll(pipe.reader.get(), 100)), "hello /usr\n");
        QCOMPARE(child.wait(std::chrono::minutes(1)), 7);
        QCOMPARE(Process::start({.arguments = {"/no/such/program"}}).error().code, ENOENT);
    }

    void aDroppedChildIsGone() {
        const pid_t id = must(Process::start({.arguments = {"/bin/sleep", "100"}})).id();
        QCOMPARE(::kill(id, 0), -1);
    }
};

GATEHOUSE_TEST(OsTest)

} // namespace gatehouse::test

#include "os_test.moc"
