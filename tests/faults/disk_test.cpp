#include "sandbox/os/files.h"
#include "tests/faults/own_mounts.h"
#include "tests/faults/record.h"
#include "tests/support/reviews.h"

#include <sys/mount.h>

#include <csignal>

namespace gatehouse::test {
namespace {

/// A test bed whose state folder is a small disk. Commands write straight to the workspace, which is not.
class SmallDiskBed : public Testbed {
public:
    SmallDiskBed() {
        must(check(::mount("tmpfs", home().state.c_str(), "tmpfs", 0, "size=12m,mode=700"), "mount a disk"));
        writePolicy("version = 1\n[defaults]\nwrites = 'direct'\n");
    }

    ~SmallDiskBed() {
        stop();
        ::umount2(home().state.c_str(), MNT_DETACH);
    }

    /// Through the command line, since the test's own process keeps the power to mount.
    void stop() const { gatehouse({"stop"}); }

    void fill() const { asPerson(*this, "cat /dev/zero >> ballast || true", home().state); }
    void free() const { must(removeTree(home().inState("ballast"))); }

    bool remount(unsigned long flags) const {
        return ::mount(nullptr, home().state.c_str(), nullptr, MS_REMOUNT | flags, nullptr) == 0;
    }
};

/// More than the room that the log keeps in reserve, and no smaller when compressed.
constexpr std::string_view kLoudCommand = "head -c 9000000 /dev/urandom";

} // namespace

class DiskTroubleTest : public QObject {
    Q_OBJECT

    static void fillUnderABroker() {
        const SmallDiskBed bed;
        McpClient client(bed);
        std::vector<std::string> answered{client.run("true").call()};
        bed.fill();
        VERIFY_CONTAINS(client.run(kLoudCommand).text, "the disk is full; free some space");

        // Small calls go on until the reserve is used up too.
        ToolResult result;
        int turn = 0;
        for (; !result.refused(); ++turn) {
            QVERIFY(turn < 5000);
            result = client.run(fmt::format(": > ran-{}", turn));
            if (!result.isError) answered.push_back(result.call());
        }
        VERIFY_CONTAINS(result.text, "nothing may run");
        VERIFY_CONTAINS(result.text, "the disk is full; free some space");
        QVERIFY(!bed.has(fmt::format("home/project/ran-{}", turn - 1)));
        QCOMPARE(client.close(), 0);
        QVERIFY(eventually([&] { return bed.gatehouseJson({"status"}).at("sessions").as_array().empty(); }));

        // The same broker goes on, and ends in the log what ended meanwhile.
        const auto broker = bed.gatehouseJson({"status"}).at("pid").as_int64();
        bed.free();
        QCOMPARE(bed.gatehouse({"run", "--", "true"}).status, 0);
        QCOMPARE(bed.gatehouseJson({"status"}).at("pid").as_int64(), broker);
        bed.stop();
        const auto calls = wholeRecordOf(bed);
        for (const std::string& call : answered)
            QCOMPARE(calls.at(call).outcome, "ok");
    }

    static void startOnAFullDisk() {
        const SmallDiskBed bed;
        for (const char* name : {"first", "again"}) {
            bed.fill();
            const CommandResult refused = bed.gatehouse({"run", "--", "touch", name});
            QCOMPARE(refused.status, 125);
            VERIFY_CONTAINS(refused.err, "the disk is full; free some space");
            QVERIFY(!bed.has(std::string("home/project/") + name));
            VERIFY_LACKS(bed.gatehouse({"recover"}).out, "evidence");
            bed.free();
            QCOMPARE(bed.gatehouse({"run", "--", "touch", name}).status, 0);
            bed.stop();
        }
        QCOMPARE(wholeRecordOf(bed).size(), 2U);
    }

    static void startOnAReadOnlyDisk() {
        const SmallDiskBed bed;
        QCOMPARE(bed.gatehouse({"run", "--", "true"}).status, 0);
        bed.stop();
        QVERIFY(eventually([&] { return bed.remount(MS_RDONLY); }));
        const CommandResult refused = bed.gatehouse({"run", "--", "touch", "ran"});
        VERIFY_CONTAINS(refused.err, "mounted read-only; mount that for writing");
        QVERIFY(!bed.has("home/project/ran"));
        VERIFY_CONTAINS(bed.gatehouse({"doctor"}).out, "mounted read-only");
        QCOMPARE(wholeRecordOf(bed).size(), 1U);
        QVERIFY(bed.remount(0));
        QCOMPARE(bed.gatehouse({"run", "--", "true"}).status, 0);
    }

private slots:
    void aDiskThatFills() { withOwnMounts(fillUnderABroker); }
    void aDiskThatIsFullAtTheStart() { withOwnMounts(startOnAFullDisk); }
    void aReadOnlyDisk() { withOwnMounts(startOnAReadOnlyDisk); }

    void aReadOnlyLog() {
        if (::geteuid() == 0) QSKIP("root can write a file whatever its mode");
        const Testbed bed;
        QCOMPARE(bed.gatehouse({"run", "--", "true"}).status, 0);
        bed.endBroker(SIGTERM);
        asPerson(bed, "chmod a-w audit.db", bed.home().state);
        QCOMPARE(wholeRecordOf(bed).size(), 1U); // reading leaves side files with the same mode

        const CommandResult refused = bed.gatehouse({"run", "--", "echo", "ran"});
        QCOMPARE(refused.out, "");
        VERIFY_CONTAINS(refused.err, "audit.db is read-only");
        QCOMPARE(followAdvice(bed, refused.err).status, 0);
        QCOMPARE(bed.gatehouse({"run", "--", "echo", "ran"}).out, "ran\n");
    }
};

GATEHOUSE_TEST(DiskTroubleTest)

} // namespace gatehouse::test

#include "disk_test.moc"
